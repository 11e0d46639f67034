// Runs in the page before its own scripts: a Pico behind `navigator.serial` and `navigator.usb`.
// Its bytes come from and go to a simulated board in Node (see cable.ts).
/* global window, navigator, Navigator, sessionStorage, atob, btoa, DOMException, Event, EventTarget, ReadableStream, WritableStream */

const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x420a }
const CDC_CONTROL = 2
const CDC_DATA = 10
const BULK_ENDPOINT = 2
const PACKET_BYTES = 64
const SET_CONTROL_LINES = 0x22

// In session storage, since permissions and the cable itself outlast a reload.
const flag = (name) => sessionStorage.getItem(`fake ${name}`) === "true"
const setFlag = (name, on) => sessionStorage.setItem(`fake ${name}`, on)
const lost = () => new DOMException("The device has been lost.", "NetworkError")

/** Whoever has the port open. */
let holder

function hold(port) {
  if (flag("unplugged") || flag("busy") || holder)
    throw new DOMException("Failed to open serial port.", "NetworkError")
  holder = port
  port.dtr = false
}

function send(port, bytes) {
  if (holder !== port) throw lost()
  window.toBoard(btoa(String.fromCharCode(...bytes)))
}

class FakeSerialPort {
  readable = null
  writable = null
  getInfo = () => PICO

  async open() {
    hold(this)
    this.readable = new ReadableStream({
      start: (stream) => void (this.stream = stream),
      cancel: () => (this.stream = undefined),
    })
    this.writable = new WritableStream({ write: (bytes) => send(this, bytes) })
  }

  async setSignals({ dataTerminalReady }) {
    this.dtr = dataTerminalReady ?? this.dtr
  }

  async close() {
    if (this.readable?.locked || this.writable?.locked) throw new TypeError("Cannot cancel a locked stream")
    this.readable = this.writable = null
    if (holder === this) holder = undefined
  }

  receive(bytes) {
    this.stream?.enqueue(bytes)
  }

  lose() {
    this.stream?.error(lost())
  }
}

const usbInterface = (interfaceNumber, interfaceClass, directions) => ({
  interfaceNumber,
  alternates: [
    {
      interfaceClass,
      endpoints: directions.map((direction) => ({
        direction,
        endpointNumber: BULK_ENDPOINT,
        packetSize: PACKET_BYTES,
      })),
    },
  ],
})

class FakeUsbDevice {
  vendorId = PICO.usbVendorId
  productId = PICO.usbProductId
  configurations = [
    { interfaces: [usbInterface(0, CDC_CONTROL, []), usbInterface(1, CDC_DATA, ["in", "out"])] },
  ]
  configuration = this.configurations[0]
  opened = false
  transfers = []
  unread = []

  async open() {
    this.opened = true
  }

  async claimInterface() {
    if (flag("driver")) throw new DOMException("Unable to claim interface.", "NetworkError")
    if (holder !== this) hold(this)
  }

  async controlTransferOut({ request, value }) {
    if (holder !== this) throw lost()
    if (request === SET_CONTROL_LINES) this.dtr = (value & 1) === 1
    return { status: "ok" }
  }

  async transferOut(endpoint, bytes) {
    if (endpoint !== BULK_ENDPOINT) return { status: "stall" }
    send(this, bytes)
    return { status: "ok" }
  }

  transferIn(endpoint, length) {
    if (endpoint !== BULK_ENDPOINT) return Promise.resolve({ status: "stall" })
    return new Promise((resolve, reject) => {
      this.transfers.push({ length, resolve, reject })
      this.receive([])
    })
  }

  async close() {
    this.lose()
    if (holder === this) holder = undefined
  }

  receive(bytes) {
    for (const byte of bytes) this.unread.push(byte)
    while (this.unread.length > 0 && this.transfers.length > 0) {
      const { length, resolve } = this.transfers.shift()
      resolve({ status: "ok", data: new DataView(Uint8Array.from(this.unread.splice(0, length)).buffer) })
    }
  }

  lose() {
    this.opened = false
    this.unread = []
    for (const { reject } of this.transfers.splice(0)) reject(lost())
  }
}

function fakeApi(name, Device, [request, list], matches) {
  let device = new Device()
  const api = Object.assign(new EventTarget(), {
    async [request]({ filters }) {
      if (!navigator.userActivation.isActive)
        throw new DOMException("Must be handling a user gesture.", "SecurityError")
      // Without the system's driver there is no serial port to list.
      const isListed = !flag("unplugged") && filters.some(matches) && (name === "usb" || flag("driver"))
      if (!isListed) throw new DOMException("No device selected.", "NotFoundError")
      setFlag(name, true)
      return device
    },
    [list]: async () => (flag(name) && !flag("unplugged") ? [device] : []),
  })
  const plug = () => {
    device = new Device()
    if (flag(name)) api.dispatchEvent(new Event("connect"))
  }
  return { name, api, plug }
}

window.fakePorts = ({ apis, ...flags }) => {
  for (const [name, on] of Object.entries(flags)) if (!flag("set up")) setFlag(name, on)
  setFlag("set up", true)
  const fakes = [
    fakeApi(
      "serial",
      FakeSerialPort,
      ["requestPort", "getPorts"],
      (filter) => filter.usbVendorId === PICO.usbVendorId,
    ),
    fakeApi(
      "usb",
      FakeUsbDevice,
      ["requestDevice", "getDevices"],
      (filter) => filter.vendorId === PICO.usbVendorId,
    ),
  ]
  for (const { name, api } of fakes) {
    delete Navigator.prototype[name]
    if (apis.includes(name)) Object.defineProperty(navigator, name, { value: api })
  }
  window.cable = {
    // A Pico is silent until DTR is set.
    receive(text) {
      const letters = atob(text)
      if (holder?.dtr) holder.receive(new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at)))
    },
    plug(plugged) {
      setFlag("unplugged", !plugged)
      holder?.lose()
      holder = undefined
      if (plugged) fakes.forEach(({ plug }) => plug())
    },
  }
}
