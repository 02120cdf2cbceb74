import { VNode } from "preact"
import { Card } from "../ui/parts"

export function MakePlace(): VNode {
  return <Card title="Make">This place is not ready yet.</Card>
}
