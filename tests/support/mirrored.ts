export { mirrored } from "../../simulator/mirrored"
