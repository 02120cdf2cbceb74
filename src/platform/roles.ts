/** A role is the runtime's client for one of its services, such as the buzzer or the settings store. */
import * as ds from "@devicescript/core"

/**
 * Sets a role's packet handler. The runtime starts a fiber to run it for every packet, including those that
 * the role sends.
 */
export function handlePackets(role: ds.Role, handler?: (packet: ds.Packet) => void): void {
  ;(role as unknown as { _onPacket: unknown })._onPacket = handler
}

/**
 * Removes the handler of a role whose replies we never read, which saves starting a fiber for each packet.
 */
export function sendOnly<Client extends ds.Role>(role: Client): Client {
  handlePackets(role, undefined)
  return role
}
