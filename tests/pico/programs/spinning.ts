console.log("spinning")
let turns = 0
while (turns >= 0) turns++
