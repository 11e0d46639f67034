export type Unsubscribe = () => void

export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>()

  listen(listener: (value: Value) => void): Unsubscribe {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  emit(value: Value): void {
    for (const listener of this.listeners) listener(value)
  }
}

export function listenTo<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): Unsubscribe {
  addEventListener(name, listener)
  return () => removeEventListener(name, listener)
}

export function everyAnimationFrame(action: (now: number) => void): Unsubscribe {
  let request = requestAnimationFrame(function step(now) {
    request = requestAnimationFrame(step)
    action(now)
  })
  return () => cancelAnimationFrame(request)
}
