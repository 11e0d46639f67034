import { recording } from "../../assets/demo"

export const DEMO = recording(`
  -150 U14 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4
  -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4
  L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4
  -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4
  L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4
  -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4
  L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4
  -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4
  L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4
  -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4 -4 L4`)
