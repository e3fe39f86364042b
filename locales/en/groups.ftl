### The pages of groups.

## Making and joining one

groups-pitch = A group is the friends you play with. Everyone opens its link once, and then shares its tables, standings and daily board.
groups-new = A new group
groups-name = The group's name
groups-make = Make the group
groups-name-it = Give the group a short name.
groups-name-yourself = Give your name, so that the others know you.
groups-have-a-link = To join a friend's group, open the link that they send you.
groups-joined-elsewhere = Already a member on another device? Link the two, and the group is here too.
groups-link-is-dead = This link leads to no group. It may have been replaced, so ask a member for the new one.
groups-in-the-open = This site has no HTTPS, so others on this network could read the group's names and games.
groups-you-were-removed = You have been removed from this group.
groups-owners-only = Only the group's owner can do that.
groups-full = This group is full, with { $most } members.
groups-too-many = You can be in { $most } groups. Leave one first.
groups-need-cookies = The server knows a member by a cookie, and this browser sent none. Allow cookies for this site.
groups-member-count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
groups-invited = You are invited to { $group }, which has { groups-member-count }. They will see your name, your games with them and your daily scores.

## Its tables

groups-tables = Unfinished tables
groups-drop-table = Delete the table
groups-drop-table-why = It ends for everyone, and does not count. Each phone keeps what it has of the game.
groups-when = When
groups-now = Now
groups-now-detail = Whoever is here sits down, and guests join by the code.
groups-over-days = Over days
groups-over-days-detail = It begins at once, and each takes a turn when they can.
groups-who-plays = Who plays with you
groups-tick-players = Tick from 1 to { $most } friends.

## Its scores

groups-daily-board = Daily board
groups-today = Today
groups-day-before = The day before
groups-day-after = The day after
groups-nobody-has-played = Nobody has played it yet.
groups-play-to-see = Play it to see their scores.
groups-score-hidden = Hidden until you have played
groups-lost = lost
groups-late = late
groups-this-year = This year
groups-all-time = All time
groups-all-games = All games
groups-no-standings = Finish a game together, and it counts here.
groups-place = Place
groups-wins = Wins
groups-games = Games
groups-best = Best
groups-latest-games = Latest games
groups-more-games = Show more
groups-enter-paper-game = Enter a paper game
groups-on-paper = on paper
groups-won = Won
groups-see-sheets = See the sheets
groups-delete-game = Delete the game
groups-delete-game-why = It leaves the group's games and standings for good.

## Its members

groups-members = Members
groups-you = you
groups-owner = owner
groups-change-your-name = Change your name
groups-about-member = Choices for { $player }
groups-invite = Invite friends
groups-link-about = Anyone with this link can join, and see the group's games.
groups-link-is-local = This link works only on this device. For phones, open Pipsheet by this computer's address on the network.
groups-replace-link = Replace the link
groups-replace-link-why = The old link stops working. Members stay in the group.
groups-rename = Rename the group
groups-remove = Remove from the group
groups-remove-ask = Remove { $player }?
groups-remove-why = They no longer see the group, and their seats at its tables are freed.
groups-remove-link-why = Otherwise they could come back under another name.
groups-hand-on = Hand the group on
groups-hand-on-ask = Hand the group to { $player }?
groups-hand-on-why = They become its owner, and you stay a member.
groups-leave = Leave the group
groups-heir = { $player } becomes its owner.
groups-delete = Delete the group
groups-delete-why = { $group } is deleted for everyone, with its tables and standings. Each player keeps their own saved games.
groups-leave-why =
    { $is_last ->
        [yes] You are its last member, so it is deleted with its standings.
       *[no] Your seats at its tables are freed. Its link lets you come back.
    }

## On a static site

groups-need-server = This site has no server to keep a group.
