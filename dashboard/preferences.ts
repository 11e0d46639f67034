/** Small choices that outlive a reload. A browser that blocks storage just forgets them. */
export function recall<Value>(name: string, usual: Value): Value {
  try {
    return (JSON.parse(localStorage.getItem(`sideshow.${name}`) ?? "null") as Value | null) ?? usual
  } catch {
    return usual
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`sideshow.${name}`, JSON.stringify(value))
  } catch {
    // It still holds until the page is closed.
  }
}
