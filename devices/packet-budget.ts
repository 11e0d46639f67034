// The runtime sends 50 packets a second, five in a burst, and makes the next sender wait. Mirroring and
// music keep to less than that, so that a servo's command always finds room.
const MILLIS_PER_PACKET = 22
const BURST = 4

let spentUntil = 0

/** Says whether a packet may go now, and if so counts it. */
export function takePacketTurn(now: number): boolean {
  const next = Math.max(spentUntil, now - BURST * MILLIS_PER_PACKET) + MILLIS_PER_PACKET
  if (next > now) return false
  spentUntil = next
  return true
}
