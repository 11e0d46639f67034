// The link between board and dashboard. See docs/protocol.md.
export const PROTOCOL_VERSION = 1
export const SIDESHOW_SERVICE = 0x15ade5c0
export const SERVICE_INDEX = 1

export enum Message {
  /** To the board: send `Status` and `Rare`. */
  Hello = 0x80,
  Input = 0x81,
  Status = 0x82,
  Frames = 0x83,
  Rare = 0x84,
}

export enum InputAt {
  /** i32, from `Status`. It differs at every boot, so stray and stale packets do nothing. */
  Token = 0,
  /** i32. A packet counts only if this is higher than the last one's. */
  Serial = 4,
  Held = 8,
  PointerX = 9,
  PointerY = 10,
  /** The action is taken when this changes. The dashboard repeats it until `Frames` shows the number. */
  ActionNumber = 11,
  Action = 12,
  First = 13,
  Second = 14,
  End = 15,
}

export enum Action {
  None,
  /** `First` is the `Button` bits. */
  Press,
  /** `First` and `Second` are x and y. */
  Click,
  /** `First` is a `Screen`, and `Second` a game. */
  Open,
  /** On the menu only: has the runtime log its heap use, which ends the program. It starts again in 5 s. */
  MeasureHeap,
}

export enum StatusAt {
  /** The first byte in every version of the protocol. */
  Protocol = 0,
  FramesPerSecond = 1,
  ActionNumber = 2,
  /** i32. */
  Token = 4,
  /** i32. */
  Serial = 8,
  /** Text, filled out with zeros: the firmware's version, a space, and the wiring's name. */
  Name = 12,
  End = 60,
}

/** `Frames` is the number of the last action taken, then the live part of two frames' states. */
export const FRAMES_AT = 1
/** `Rare` is the state's revision, then its rare part. */
export const RARE_AT = 1

/** A dashboard that is silent for this long has gone: its buttons are let go and mirroring stops. */
export const LINK_TIMEOUT_MILLIS = 2500
