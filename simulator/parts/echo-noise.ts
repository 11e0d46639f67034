/** How a distance sensor goes wrong. Chances are for each reading, from 0 to 1. */
export interface Noise {
  /** Standard deviation of a good reading. */
  jitterMm: number
  /** The share of readings with no echo, and the mean length of a run of them. */
  lost: number
  lostRun: number
  /** The share of readings that are somewhere else, and the mean length of a run of them. */
  spikes: number
  spikeRun: number
  /** The chance that the first reading after a loss is falsely near. */
  nearAfterLoss: number
  /** The chance that a ping comes back from the far wall, in time to be taken for the next one's echo. */
  lateEchoes: number
  /** The chance that a sonar hears the other one's echo. */
  crosstalk: number
}

/** 0 is a perfect sensor, 1 an ordinary one (5% lost, 3% spikes), and 3 about as bad as they come. */
export function noiseLevel(level: number): Noise {
  return {
    jitterMm: 1.5 * level,
    lost: 0.05 * level,
    lostRun: Math.max(1, level),
    spikes: 0.03 * level,
    spikeRun: Math.max(1, level / 2),
    nearAfterLoss: 0.1 * level,
    lateEchoes: 0.1 * level,
    crosstalk: 0.1 * level,
  }
}

/** The distance that a sensor reports for a card at `mm`; `undefined` is no card, and no echo. */
export type Distort = (mm: number | undefined, noise: Noise) => number | undefined

export function createDistortion(random: () => number): Distort {
  let losing = false
  let spike: number | undefined

  const between = (least: number, most: number): number => least + random() * (most - least)
  const gaussian = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())

  /** A two-state chain that spends `share` of its steps in runs of mean length `run`. */
  function inRun(was: boolean, share: number, run: number): boolean {
    if (share === 0) return false
    if (run <= 1 || share >= 1) return random() < share
    return random() < (was ? 1 - 1 / run : share / (run * (1 - share)))
  }

  /** Another spot on the road, the hand behind the card or a double bounce, or the room. */
  function strayDistance(mm: number): number {
    const kind = random()
    if (kind < 0.4) return between(20, 260)
    return kind < 0.7 ? mm + between(30, Math.max(60, mm)) : between(300, 2800)
  }

  return (mm, noise) => {
    const wasLosing = losing
    losing = inRun(losing, noise.lost, noise.lostRun)
    if (mm === undefined || losing) return undefined
    if (wasLosing && random() < noise.nearAfterLoss) return between(20, 60)
    if (!inRun(spike !== undefined, noise.spikes, noise.spikeRun)) spike = undefined
    else if (spike === undefined || noise.spikeRun <= 1) spike = strayDistance(mm)
    return Math.max(1, (spike ?? mm) + noise.jitterMm * gaussian())
  }
}
