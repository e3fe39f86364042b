groups-pitch = Eine Gruppe sind die Leute, mit denen du spielst. Alle öffnen einmal ihren Link und teilen dann Tische, Rangliste und Tageswertung.
groups-new = Eine neue Gruppe
groups-name = Name der Gruppe
groups-make = Gruppe gründen
groups-name-it = Gib der Gruppe einen kurzen Namen.
groups-name-yourself = Gib deinen Namen an, damit die anderen dich erkennen.
groups-have-a-link = Um einer Gruppe beizutreten, öffne den Link, den man dir schickt.
groups-joined-elsewhere = Schon auf einem anderen Gerät dabei? Verknüpfe beide, dann ist die Gruppe auch hier.
groups-link-is-dead = Dieser Link führt zu keiner Gruppe. Vielleicht wurde er ersetzt. Frag ein Mitglied nach dem neuen.
groups-in-the-open = Diese Seite hat kein HTTPS. Andere in diesem Netz könnten Namen und Partien der Gruppe mitlesen.
groups-you-were-removed = Du wurdest aus dieser Gruppe entfernt.
groups-owners-only = Das kann nur die Leitung der Gruppe.
groups-full = Diese Gruppe ist mit { $most } Mitgliedern voll.
groups-too-many = Du kannst in { $most } Gruppen sein. Verlass zuerst eine.
groups-need-cookies = Der Server erkennt Mitglieder an einem Cookie, und dieser Browser hat keines gesendet. Erlaube Cookies für diese Seite.
groups-member-count =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
groups-invited = Du bist zu { $group } eingeladen ({ groups-member-count }). Die Gruppe sieht deinen Namen, eure gemeinsamen Partien und deine Tagesergebnisse.
groups-tables = Offene Tische
groups-drop-table = Tisch löschen
groups-drop-table-why = Er endet für alle und zählt nicht. Jedes Handy behält, was es von der Partie hat.
groups-when = Wann
groups-now = Jetzt
groups-now-detail = Wer da ist, setzt sich dazu. Gäste nehmen den Code.
groups-over-days = Über Tage
groups-over-days-detail = Es geht sofort los, und alle ziehen, wenn sie Zeit haben.
groups-who-plays = Wer mit dir spielt
groups-tick-players = Wähle 1 bis { $most } Mitspielende.
groups-daily-board = Tageswertung
groups-today = Heute
groups-day-before = Tag davor
groups-day-after = Tag danach
groups-nobody-has-played = Noch hat niemand gespielt.
groups-play-to-see = Spiel selbst, um die Punkte zu sehen.
groups-score-hidden = Verdeckt, bis du gespielt hast
groups-lost = verloren
groups-late = nachgespielt
groups-this-year = Dieses Jahr
groups-all-time = Insgesamt
groups-all-games = Alle Spiele
groups-no-standings = Beendet zusammen eine Partie, dann zählt sie hier.
groups-place = Rang
groups-wins = Siege
groups-games = Partien
groups-best = Rekord
groups-latest-games = Letzte Partien
groups-more-games = Mehr zeigen
groups-enter-paper-game = Papierpartie eintragen
groups-on-paper = auf Papier
groups-won = Sieg
groups-see-sheets = Blätter ansehen
groups-delete-game = Partie löschen
groups-delete-game-why = Sie verschwindet endgültig aus den Partien und der Rangliste der Gruppe.
groups-members = Mitglieder
groups-you = du
groups-owner = Leitung
groups-change-your-name = Deinen Namen ändern
groups-about-member = Optionen für { $player }
groups-invite = Freunde einladen
groups-link-about = Wer diesen Link hat, kann beitreten und die Partien der Gruppe sehen.
groups-link-is-local = Dieser Link geht nur auf diesem Gerät. Öffne Pipsheet für Handys über die Netzwerkadresse dieses Computers.
groups-replace-link = Link ersetzen
groups-replace-link-why = Der alte Link geht dann nicht mehr. Die Mitglieder bleiben.
groups-rename = Gruppe umbenennen
groups-remove = Aus der Gruppe entfernen
groups-remove-ask = { $player } entfernen?
groups-remove-why = Die Person sieht die Gruppe nicht mehr, und ihre Plätze an den Tischen werden frei.
groups-remove-link-why = Sonst könnte sie unter anderem Namen zurückkommen.
groups-hand-on = Gruppe übergeben
groups-hand-on-ask = Gruppe an { $player } übergeben?
groups-hand-on-why = Die Person übernimmt die Leitung, und du bleibst Mitglied.
groups-leave = Gruppe verlassen
groups-heir = { $player } übernimmt die Leitung.
groups-delete = Gruppe löschen
groups-delete-why = { $group } wird für alle gelöscht, samt Tischen und Rangliste. Alle behalten ihre eigenen Spielstände.
groups-leave-why =
    { $is_last ->
        [yes] Du bist das letzte Mitglied. Sie wird samt Rangliste gelöscht.
       *[no] Deine Plätze an ihren Tischen werden frei. Mit ihrem Link kannst du zurückkommen.
    }
groups-need-server = Diese Seite hat keinen Server für Gruppen.
