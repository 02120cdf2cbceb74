import * as ds from "@devicescript/core"

/** The runtime starts a fiber with this handler for every packet that the role sees, including those that it sends. */
export function handlePackets(role: ds.Role, handler?: (packet: ds.Packet) => void): void {
  ;(role as unknown as { _onPacket: unknown })._onPacket = handler
}

/** Saves the runtime from starting a fiber for each packet of a role whose replies we never read. */
export function sendOnly<Client extends ds.Role>(role: Client): Client {
  handlePackets(role, undefined)
  return role
}
