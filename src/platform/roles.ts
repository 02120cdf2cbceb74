import * as ds from "@devicescript/core"

/** The library starts a fiber for every packet that a role sees, its own included. We read none of them. */
export function sendOnly<Client extends ds.Role>(role: Client): Client {
  ;(role as unknown as { _onPacket: unknown })._onPacket = undefined
  return role
}
