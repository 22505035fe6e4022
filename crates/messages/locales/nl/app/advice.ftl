app-advice-your-move = Jouw zet
app-advice-next-turn = In je volgende beurt
app-advice-after-question = Na je vraag

app-advice-ask = Vraag naar { $cards }
app-advice-ask-player = Vraag { $player } naar { $cards }
app-advice-accuse = Beschuldig { $cards }
app-advice-gamble = Een gok waard: { $cards }
app-advice-pass = Beëindig je beurt
app-advice-roll = Gooi de dobbelstenen
app-advice-roll-towards = Gooi en loop richting { $room }
app-advice-walk = Loop richting { $room }
app-advice-enter-and-ask = Ga naar { $room } en vraag naar { $cards }
app-advice-passage = Neem de geheime gang naar { $room }
app-advice-passage-and-ask = Neem de geheime gang en vraag naar { $cards }
app-advice-step-out = Verlaat { $room } en kom volgende beurt terug
app-advice-step-out-why = Dit is nog steeds de beste kamer, maar je moet er eerst uit voordat je er weer mag vragen.
app-advice-uncertain = Vermoeden: { $chance }, niet zeker
app-advice-hunch-note = Deze kansen zijn vermoedens: anders dan de gewone kansen op het blad wegen ze ook mee wat de anderen hebben gevraagd.

app-advice-ask-button = Vraag
app-advice-ask-these = Vraag naar { LIST($cards) }
app-advice-log-accusation = Beschuldigen
app-advice-arrived = Ik ben er

app-advice-plan-ahead = Plan je volgende beurt
app-advice-reach =
    { COUNT($rooms) ->
        [0] Kamers binnen bereik: alle
       *[other] Kamers binnen bereik: { LIST($rooms) }
    }
app-advice-tap-rooms = Tik op de kamers die je deze beurt kunt bereiken.
app-advice-tip = Op een bord mag je alleen vragen in een kamer die je bereikt. Open na je worp ‘Kamers binnen bereik’ en tik ze aan.
app-advice-other-questions = Andere vragen
app-advice-solutions = Waarschijnlijkste oplossingen
app-advice-solutions-about = De kans dat alle kaarten samen kloppen.
app-advice-solutions-estimated = De geschatte kans dat alle kaarten samen kloppen.
app-advice-rivals = Hoe ver zijn de anderen?
app-advice-rivals-about = Per speler de geschatte kans dat die genoeg heeft gezien om de zaak op te lossen.

app-advice-none = Niets te vragen
app-advice-onlooker = Advies is voor een speler met kaarten, en dit is het verslag van een toeschouwer.
app-advice-closed = De zaak is gesloten.
app-advice-left = Je hebt het spel verlaten.
app-advice-out = Je beschuldiging was fout. Je komt niet meer aan de beurt, maar antwoordt nog wel.
