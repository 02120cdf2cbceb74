import { VNode } from "preact"
import { Card } from "../ui/parts"

export function BuildPlace(): VNode {
  return <Card title="Build">This place is not ready yet.</Card>
}
