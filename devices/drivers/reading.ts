/** What a distance sensor gives when it gives no millimetres. */
export enum Reading {
  /** The sensor works, and sees nothing within reach. */
  NoEcho = 0,
  /** Nothing seems to be attached. */
  Silent = -1,
  /** The pin is high: a sonar is still waiting for a lost echo, or the sensor is stuck. */
  High = -2,
}
