import { recording } from "../../assets/demo"

export const DEMO = recording(`
  -145 L4 -101 U10 -54 R4 -62 D16 -19 L4 -175 R4 -72 U10 -74 L4 -42 D16 -37 R4 -247 L4 -4
  U10 -98 D16 -24`)
