### Sending a game in a link, and opening one.

send-game-how = The link holds the whole game, so it needs no server.
send-game-too-long = This game is too long for a link. Export it from its menu instead.
challenge = A challenge
challenge-how = A friend who opens this link plays the same dice, and sees your sheet beside theirs at the end.
challenge-pitch = { $player } scored { $score } in { $game }. Play the same dice, and then compare your sheets.
challenge-in-pencil = It was played in pencil, with no referee.
challenge-own = This challenge is your own game.
challenge-begun = You have already begun a game on these dice. Finish it to compare it with { $player }'s { $score }.
challenge-played = You have already played these dice, so here is your game beside { $player }'s.
challenge-unsound = A challenge is a finished solo game on the app's dice, and this is not one.
link-unreadable = This link cannot be opened
link-damaged = It is damaged or cut short. Ask for it again, or scan its QR code.
link-too-long = It has more than { $thousands },000 characters, which is more than Pipsheet puts in a link.
share-picture-of = The result of { $title }: the leading sheet, and the scores
share-picture-coming = Drawing the picture…
share-picture-failed = The picture could not be made. Check the connection. The link below still works.
share-picture-and-link = Share the picture and link
save-picture-and-copy-link = Save the picture, copy the link
share-as-text = Share result as text
send-game-without-pictures = A link has no room for pictures. A friend who lacks them sees the marks without them, unless you export the game as a file.
