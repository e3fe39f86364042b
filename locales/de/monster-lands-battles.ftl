monster-lands-figure-short =
    { $figure ->
        [strength] Stärke
        [magic] Magie
        [persuasion] Feilschen
        [tokens] Schilde
        [attack] Angriff
        [capture] Fangen
        [kill] Besiegen
        [bonus] Boni
        [cancels] Treffer abgewehrt
        [warded] Würfel entfernt
        [robbed] Munition verloren
        [glory] Ruhm
        [reputation] Ansehen
        [gold] Gold
        [trophy] Trophäe
       *[other] { monster-lands-figure }
    }
monster-lands-prompt-describe = Wähle Zielwert und Würfel, um die Chancen zu sehen.
monster-lands-prompt-fight = „Kämpfen“: Wurf für Wurf. „Von Hand“: nur das Ergebnis.
monster-lands-prompt-rewards = Wähle die Belohnungen der Karte.
monster-lands-prompt-fallen = Der Clan hat einen Söldner weniger. Nimm seine Symbole vom Blatt.
monster-lands-prompt-discarding = Das Geschütz wird abgeworfen, wenn es nicht heimkehrt.
monster-lands-prompt-settled = Weiter mit „Fertig“.
monster-lands-fight = Kämpfen
monster-lands-fight-on = Weiter
monster-lands-reroll = Neuwurf
monster-lands-fire = Feuern
monster-lands-stop = Aufhören
monster-lands-collect = Kassieren
monster-lands-the-foe = Der Gegner
monster-lands-back-to-table = Zurück zum Tisch
monster-lands-foe-slot = Gegner
monster-lands-new-foe =
    { $foe ->
        [monster] Neues Monster
       *[land] Neues Land
    }
monster-lands-traits = Merkmale
monster-lands-new-mercenary = Neuer Söldner
monster-lands-weapon-slot = Geschütz
monster-lands-no-weapon = Kein Geschütz
monster-lands-stored-weapon = Im Lager: { $weapon }
monster-lands-untracked-tile = Oder ein Plättchen, das nicht auf dem Blatt steht
monster-lands-tile-for-this-battle = Das Plättchen, nur für diesen Kampf
monster-lands-talents = Talente
monster-lands-pick-talents = Talente oder Ausrüstung?
monster-lands-more = Mehr
monster-lands-pick =
    { $figure ->
        [capture] Fangen ab (0, wenn nicht fangbar)
        [attack] Angriffswürfel des Monsters
       *[other] { monster-lands-figure }
    }
monster-lands-by-hand = Von Hand
monster-lands-how-did-it-end = Gewürfelt. Wie ging es aus?
monster-lands-weapon-defended = Geschütz verteidigte
monster-lands-weapon-fired = Geschütz feuerte
monster-lands-rewards = Belohnungen der Karte
monster-lands-your-mercenary = Dein Söldner
monster-lands-path-weapon = Pfad { $number }: { $weapon }
monster-lands-keep-card = Karte merken
monster-lands-monster-dice = Würfel des Monsters: { $faces }. { monster-lands-hits }
monster-lands-rolled-die = { monster-lands-die } { $face }
monster-lands-reroll-die = { monster-lands-die } { $face } neu werfen
monster-lands-roll-one-die = Einen { monster-lands-die-noun } werfen
monster-lands-all = Alle
monster-lands-all-dice = Alle { monster-lands-die-noun }
monster-lands-defend = Verteidigen: { $hits } abwehren
monster-lands-fire-weapon = Abfeuern
monster-lands-stop-with =
    { $goal ->
        [capture] Aufhören: fangen
        [kill] Aufhören: besiegen
       *[conquest] Aufhören: erobern
    }
monster-lands-give-up = Aufgeben
monster-lands-fall = Der Söldner fällt
monster-lands-rerolls-left =
    { $count ->
        [one] Noch { $count } Neuwurf: Würfel antippen
       *[other] Noch { $count } Neuwürfe: Würfel antippen
    }
monster-lands-single-die-bonuses = Boni für Einzelwürfel zählen beim Aufhören, wenn sie helfen
monster-lands-battle-lost = Der Kampf ist verloren
monster-lands-mercenary-lost = Söldner verloren
monster-lands-weapon-goes-home =
    { $replacing ->
        [yes] Geschütz ersetzt das gelagerte
       *[no] Geschütz kehrt heim
    }
monster-lands-same-foe = Gleicher Gegner, nächster Pfad
monster-lands-keep-mercenary = Söldner merken
monster-lands-chances = Chancen
monster-lands-play-for-goal = Auf dieses Ziel spielen
monster-lands-aim = Ziel
monster-lands-hit-chances = Nicht abgewehrte Treffer
monster-lands-hits-heading = Treffer
