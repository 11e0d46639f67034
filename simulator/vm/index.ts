export type { VmAssets } from "./runtime"
export { createVirtualCore, VirtualCore, type VirtualCoreOptions } from "./virtual-core"
