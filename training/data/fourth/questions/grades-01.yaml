# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "What is the sentiment of this text?", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "The novel follows a widowed ferryman through the winter in which his village is emptied by cholera.", answers: [2]}
    - {state: "Six hundred pages of such preening, witless sludge that one wants to write a letter of apology to the forest.", answers: [0]}
    - {state: "For all its detours, the story gets somewhere worth going.", answers: [3]}
    - {state: "I finished it at four in the morning, shaking, certain that people will be reading it in a hundred years.", answers: [4]}
    - {state: "The research is diligent, but the characters never quite climb out of the index cards.", answers: [1]}
    - {state: "Half the stories land and half drift off, which is about par for a collection.", answers: [2]}
    - {state: "a towering, heart-stopping feat of imagination", answers: [4]}
    - {state: "You can see the twist waving from several chapters away.", answers: [1]}
    - {state: "She has a nice ear for the way sisters avoid a subject.", answers: [3]}
    - {state: "Not so much written as coughed up, and an insult to anyone who ever learned the alphabet.", answers: [0]}
    - {state: "told in letters between two cousins", answers: [2]}
    - {state: "The middle third could have used a less forgiving editor.", answers: [1]}
    - {state: "There is not a sentence here I would not happily have carved over my door.", answers: [4]}
    - {state: "A modest book, but one that earns its small, sad ending.", answers: [3]}
    - {state: "I have read ransom notes with more charm and parking tickets with better plots.", answers: [0]}
- language: en
  questions:
    - {ask: "How many stars does this line from an album review suggest?", levels: ["1 star", "2 stars", "3 stars", "4 stars", "5 stars"]}
  states:
    - {state: "The hooks take a few spins to sink in, but sink in they do.", answers: [3]}
    - {state: "Neither a leap forward nor a step back, it is simply their seventh record.", answers: [2]}
    - {state: "Fifty minutes of a dishwasher dying, minus the pathos; unlistenable from first note to last.", answers: [0]}
    - {state: "So much polish has been applied that the songs tend to slide off the memory.", answers: [1]}
    - {state: "When the choir enters, the roof comes off the world and you forget to breathe.", answers: [4]}
    - {state: "Her voice deserves sturdier material than this.", answers: [1]}
    - {state: "The band recorded the eleven tracks in a converted chapel over two summers.", answers: [2]}
    - {state: "the rare record that makes everything else this decade sound like a rehearsal", answers: [4]}
    - {state: "A cynical, soulless cash grab that spits on everything they once stood for.", answers: [0]}
    - {state: "Nothing revolutionary, just a warm set of tunes by people who know their trade.", answers: [3]}
    - {state: "What it gains in focus it loses in spontaneity.", answers: [2]}
    - {state: "The only merciful sound on this atrocity is the silence after it stops.", answers: [0]}
    - {state: "Even the ballads, usually his weak spot, hold up rather well.", answers: [3]}
    - {state: "Twelve songs, twelve miracles, and I would not change a breath.", answers: [4]}
    - {state: "starts brightly, then settles into a mid-tempo trudge it never really shakes", answers: [1]}
- language: id
  questions:
    - {ask: "Apa sentimen kalimat ini?", levels: ["sangat negatif", "negatif", "netral", "positif", "sangat positif"]}
  states:
    - {state: "Warung ini buka sejak sore dan menunya berkisar pada olahan kambing.", answers: [2]}
    - {state: "Suapan pertama bikin saya terdiam; seumur hidup belum pernah ada rendang yang sedahsyat ini.", answers: [4]}
    - {state: "Tampilannya cantik, sayang bumbunya seperti masih malu-malu.", answers: [1]}
    - {state: "Kuahnya serasa air bekas pel, dagingnya sandal jepit, dibayar pun saya tak sudi balik.", answers: [0]}
    - {state: "Meski tempatnya sempit, sotonya cukup jadi alasan untuk mampir lagi.", answers: [3]}
    - {state: "Rasanya ya begitulah, tidak bikin kangen, tidak bikin kapok.", answers: [2]}
    - {state: "Antrenya agak terlalu panjang untuk bakmi yang cuma segitu.", answers: [1]}
    - {state: "Sambalnya punya karakter, dan harganya masih ramah di kantong.", answers: [3]}
    - {state: "Menyebut benda menjijikkan ini makanan adalah penghinaan bagi seluruh dapur Nusantara.", answers: [0]}
    - {state: "Kalau surga punya dapur, juru masaknya pasti berguru di sini.", answers: [4]}
    - {state: "Satenya di atas rata-rata, gulainya di bawah, jadi impas.", answers: [2]}
    - {state: "mahakarya di atas piring yang layak dikejar sampai ke ujung pulau", answers: [4]}
    - {state: "Porsinya menyusut sejak pindah ke ruko, begitu pula pesonanya.", answers: [1]}
    - {state: "Bencana total dari pembuka sampai penutup, kucing liar saja kabur mencium baunya.", answers: [0]}
    - {state: "Tidak neko-neko, tapi dimasak dengan telaten.", answers: [3]}
- language: en
  questions:
    - {ask: "How does the critic rate the play?", levels: ["terrible", "poor", "middling", "good", "excellent"]}
  states:
    - {state: "The cast work hard, and you are seldom allowed to forget it.", answers: [1]}
    - {state: "She gives the kind of performance you will bore your grandchildren about, incandescent to the fingertips.", answers: [4]}
    - {state: "In the second act the brothers return to bury their father and divide the farm.", answers: [2]}
    - {state: "By the interval I was envying the corpse, who at least got carried out of this abomination.", answers: [0]}
    - {state: "Creaky in places, the old farce still gets its laughs.", answers: [3]}
    - {state: "An evening of some sparks and some longueurs, in roughly equal measure.", answers: [2]}
    - {state: "a brisk, clear-headed revival that trusts its audience", answers: [3]}
    - {state: "A smug, shrieking, three-hour act of vandalism without one redeeming second.", answers: [0]}
    - {state: "For all its noble intentions, it is more seminar than drama.", answers: [1]}
    - {state: "Beg, borrow or pawn the furniture: theatre does not get more alive than this.", answers: [4]}
    - {state: "The action has been moved from Verona to a seaside wedding party in 1962.", answers: [2]}
    - {state: "The revolving set does rather more moving than the story does.", answers: [1]}
    - {state: "It left nine hundred strangers on their feet, weeping, and me utterly remade.", answers: [4]}
    - {state: "Everyone responsible should be barred for life from any building with a curtain.", answers: [0]}
    - {state: "The two leads find enough tenderness to carry us over the thin patches.", answers: [3]}
- language: en
  questions:
    - {ask: "How does the writer feel about the car?", levels: ["hates it", "dislikes it", "neither", "likes it", "loves it"]}
  states:
    - {state: "Power goes to the front wheels through a seven-speed automatic.", answers: [2]}
    - {state: "It won't quicken your pulse, but it shrugs off long journeys with an easy manner that grows on you.", answers: [3]}
    - {state: "A wheezing, rattling monument to contempt for the customer; I would sooner crawl.", answers: [0]}
    - {state: "Every corner is a religious experience, and handing back the keys felt like a bereavement.", answers: [4]}
    - {state: "The steering passes on news of the road a little late and at second hand.", answers: [1]}
    - {state: "the most intoxicating thing on four wheels, at any price", answers: [4]}
    - {state: "Roomier than some rivals, thirstier than others, it sits squarely mid-pack.", answers: [2]}
    - {state: "Handsome as it is, the fidgety ride wears thin by the second hour.", answers: [1]}
    - {state: "Its one contribution to motoring will come on the day the last of these wretched things is crushed.", answers: [0]}
    - {state: "Somebody has clearly thought about where a family puts its stuff.", answers: [3]}
    - {state: "It does what a car does, no more and no less.", answers: [2]}
    - {state: "Drives like a wardrobe falling downstairs, and is the most miserable purchase of my life.", answers: [0]}
    - {state: "The little engine is more willing than its figures suggest.", answers: [3]}
    - {state: "At this money you might expect fewer scratchy plastics.", answers: [1]}
    - {state: "Two years in, I still invent errands at midnight just to drive this glorious machine.", answers: [4]}
