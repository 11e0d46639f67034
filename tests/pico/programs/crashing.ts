throw new Error("crashed on purpose")
