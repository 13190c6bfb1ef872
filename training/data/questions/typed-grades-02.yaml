# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "Judge the sentiment of the excerpt on a five-point scale.", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "the kind of movie that makes you resent the invention of the camera .", answers: [0]}
    - {state: "a shrill , charmless , staggeringly unfunny mess .", answers: [0]}
    - {state: "ambles along amiably enough without ever giving you a reason to follow .", answers: [1]}
    - {state: "the twist arrives long after the audience has .", answers: [1]}
    - {state: "a remake , with the action moved from lisbon to detroit .", answers: [2]}
    - {state: "sometimes charming , sometimes grating .", answers: [2]}
    - {state: "it 's corn , but it 's fresh corn , and buttered .", answers: [3]}
    - {state: "never dull , and now and then rather touching .", answers: [3]}
    - {state: "a grief-soaked masterwork that gets into your bones and stays there .", answers: [4]}
    - {state: "this is why we go to the movies .", answers: [4]}
- language: id
  questions:
    - {ask: "Berapa bintang yang kira-kira diberikan pengulas buku ini?", levels: ["1 bintang", "2 bintang", "3 bintang", "4 bintang", "5 bintang"]}
  states:
    - {state: "Kumpulan ini memuat empat belas cerpen tentang perantau.", answers: [2]}
    - {state: "Setiap kalimatnya menyayat dan berkilau; novel terbaik dasawarsa ini.", answers: [4]}
    - {state: "Gagasannya besar, napasnya pendek.", answers: [1]}
    - {state: "Kasihan pohon yang ditebang demi omong kosong seburuk ini.", answers: [0]}
    - {state: "Bukan karya besar, tetapi teman minum teh yang menyenangkan.", answers: [3]}
    - {state: "Tidak bagus, tidak pula jelek.", answers: [2]}
    - {state: "Dangkal, pongah, dan sama sekali tak tertolong.", answers: [0]}
    - {state: "Awalnya tersendat, namun kesabaran pembaca terbayar.", answers: [3]}
    - {state: "Tokoh-tokohnya agak terlalu sibuk berkhotbah.", answers: [1]}
    - {state: "Saya menutupnya dengan gemetar dan takjub. Luar biasa!", answers: [4]}
- language: en
  questions:
    - {ask: "What does this critic make of the novel?", levels: ["awful", "weak", "average or no verdict", "solid", "outstanding"]}
  states:
    - {state: "The research shows, alas, on most pages.", answers: [1]}
    - {state: "A chilling, merciless book, and as near to perfect as fiction gets.", answers: [4]}
    - {state: "Its narrator is a retired customs officer with a secret.", answers: [2]}
    - {state: "Prose so atrocious it ought to be read only with tongs.", answers: [0]}
    - {state: "The plot is nonsense, but it is nonsense with good manners and a quick step.", answers: [3]}
    - {state: "One admires the scaffolding and waits in vain for the house.", answers: [1]}
    - {state: "Other novelists will read it and consider retirement, it is that good.", answers: [4]}
    - {state: "What it gains in pace it gives up in depth.", answers: [2]}
    - {state: "A bloated monument to nothing, and the worst thing he has ever put his name to.", answers: [0]}
    - {state: "Sly, compact and not without heart.", answers: [3]}
- language: en
  questions:
    - {ask: "Score the dining column's attitude.", levels: ["1 - appalled", "2 - let down", "3 - on the fence or factual", "4 - pleased", "5 - enraptured"]}
  states:
    - {state: "The lamb was fine; the lecture that came with it, and the bill, less so.", answers: [1]}
    - {state: "Thirty seats, an open kitchen, one sitting a night.", answers: [2]}
    - {state: "I would not feed this vile sludge to a bin I was fond of.", answers: [0]}
    - {state: "A custard tart for which wars could reasonably be fought. Sublime.", answers: [4]}
    - {state: "The room is drab, yet somebody back there can cook.", answers: [3]}
    - {state: "good starters , poor puddings , mains somewhere between .", answers: [2]}
    - {state: "a useful place to know about on a wet night .", answers: [3]}
    - {state: "everything tastes faintly of the same committee .", answers: [1]}
    - {state: "rancid , rude and ruinously expensive .", answers: [0]}
    - {state: "flawless from first oyster to last crumb ; the meal of my life .", answers: [4]}
- language: id
  questions:
    - {ask: "Golongkan nada cuitan atau ulasan berikut.", options: {negatif: "Mengeluh atau mencela", netral: "Sekadar informasi", positif: "Memuji atau puas"}}
  states:
    - {state: "tempatnya adem , pelayannya ramah , harga ga bikin dompet nangis", answers: [positif]}
    - {state: "kereta tambahan jurusan solo beroperasi mulai 20 desember", answers: [netral]}
    - {state: "abis update malah ga bisa dibuka, gimana sih", answers: [negatif]}
    - {state: "pemandangan sih oke tapi makanannya hambar dan kemahalan , ga bakal balik", answers: [negatif]}
    - {state: "antre lumayan tp kebayar lunas sama sambelnya, juara", answers: [positif]}
    - {state: "kedua calon gubernur dijadwalkan mengikuti debat malam ini", answers: [netral]}
    - {state: "makasih lho paketnya dibanting sampe remuk", answers: [negatif]}
    - {state: "hp ini tersedia dalam warna hitam dan biru", answers: [netral]}
    - {state: "salut sama petugasnya, ngurus ktp 10 menit kelar", answers: [positif]}
- language: en
  questions:
    - {ask: "From dreadful to brilliant, where does the reviewer put this series?", levels: ["dreadful", "disappointing", "in between", "enjoyable", "brilliant"]}
  states:
    - {state: "Eight episodes, each told by a different juror.", answers: [2]}
    - {state: "Three hours of story in a ten-hour coat.", answers: [1]}
    - {state: "Nerve-shredding, sorrowful and magnificently acted; television does not get better.", answers: [4]}
    - {state: "An insult to the viewer, the genre and electricity itself.", answers: [0]}
    - {state: "Comfort food, competently reheated and hard to refuse.", answers: [3]}
    - {state: "Whether that is a virtue depends on your feelings about vicars.", answers: [2]}
    - {state: "Handsome, expensive and oddly easy to pause.", answers: [1]}
    - {state: "It finds its feet by episode two and even manages a little dance.", answers: [3]}
    - {state: "Excruciating. I have passed kidney stones with better dialogue.", answers: [0]}
    - {state: "A dazzling, delirious marvel from start to finish.", answers: [4]}
- language: en
  questions:
    - {ask: "How enthusiastic is this music writer?", levels: ["contemptuous", "unimpressed", "noncommittal", "warm", "rapturous"]}
  states:
    - {state: "her voice could raise the dead , and on this glorious record it very nearly does .", answers: [4]}
    - {state: "pleasant wallpaper , but we were promised a window .", answers: [1]}
    - {state: "the second disc collects demos and b-sides .", answers: [2]}
    - {state: "a cynical , tuneless abomination .", answers: [0]}
    - {state: "mournful little songs that grow on you like moss .", answers: [3]}
    - {state: "He sounds as if he has one eye on the parking meter.", answers: [1]}
    - {state: "Six keepers, six skips.", answers: [2]}
    - {state: "Rough at the edges and the better for it.", answers: [3]}
    - {state: "Silence has never seemed so precious as after this hideous racket.", answers: [0]}
    - {state: "Brutal, funereal, overwhelming: their crowning achievement.", answers: [4]}
- language: en
  questions:
    - {ask: "Which rating goes with this snippet about a horror film?", levels: ["one star", "two stars", "three stars", "four stars", "five stars"]}
  states:
    - {state: "creepy in all the right places .", answers: [3]}
    - {state: "the only frightening thing is that somebody was paid for this inept trash .", answers: [0]}
    - {state: "a babysitter , a farmhouse , a phone that rings at midnight .", answers: [2]}
    - {state: "a few good jolts ca n't disguise how little is under the sheet .", answers: [1]}
    - {state: "a suffocating nightmare of the very highest order .", answers: [4]}
    - {state: "explains its monster , and so loses it .", answers: [1]}
    - {state: "no classic , but it gets the nasty job done with some style .", answers: [3]}
    - {state: "disturbing , dread-soaked and directed with breathtaking mastery .", answers: [4]}
    - {state: "about as good as the last one , and about as bad .", answers: [2]}
    - {state: "repellent , brainless and interminable .", answers: [0]}
- language: en
  questions:
    - {ask: "Read the fragment and say how positive it is.", levels: ["extremely negative", "mildly negative", "neither", "mildly positive", "extremely positive"]}
  states:
    - {state: "Not the disaster you feared; in fact, quite fun.", answers: [3]}
    - {state: "If only the songs were as lively as the hats.", answers: [1]}
    - {state: "Adapted from a radio play.", answers: [2]}
    - {state: "Words fail, except one: wonderful, wonderful, wonderful.", answers: [4]}
    - {state: "A masterclass in how to get every single thing horribly wrong.", answers: [0]}
    - {state: "Less than the sum of its cameos.", answers: [1]}
    - {state: "Has a scrappy charm.", answers: [3]}
    - {state: "Asks what we owe to the people who raised us.", answers: [2]}
    - {state: "Zero laughs, zero thrills, zero excuse for existing.", answers: [0]}
    - {state: "I can't recommend it highly enough.", answers: [4]}
