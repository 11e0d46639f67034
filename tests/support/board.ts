import type { Board } from "../../simulator/player"
import { startBoard as powerOn, type StartOptions } from "../../toolchain/start-board"
import { saveScreenshot } from "./screenshot"

export interface TestBoard extends Board {
  screenshot(path: string, scale?: number): void
}

export type Start = (options?: StartOptions) => Promise<TestBoard>

export const startBoard: Start = async (options) => {
  const board = await powerOn(options)
  return { ...board, screenshot: (path, scale = 3) => saveScreenshot(board.lcd.pixels, path, scale) }
}
