# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "How positive or negative is this sentence from a critic?", levels: ["very negative", "somewhat negative", "neutral", "somewhat positive", "very positive"]}
  states:
    - {state: "has the look of an epic and the pulse of a brochure .", answers: [1]}
    - {state: "two performances of such ferocious , aching truth that you forget to blink .", answers: [4]}
    - {state: "much of it takes place in a parked car .", answers: [2]}
    - {state: "a rancid , hateful little picture with nothing whatever to redeem it .", answers: [0]}
    - {state: "you may roll your eyes , but you 'll probably dab them too .", answers: [3]}
    - {state: "the director 's heart is in the right place ; his camera seldom is .", answers: [1]}
    - {state: "i wanted my money back , and i got in free ; abysmal .", answers: [0]}
    - {state: "equal parts inspiration and indulgence .", answers: [2]}
    - {state: "a modest , well-observed tale of small-town disappointment .", answers: [3]}
    - {state: "an exhilarating , heart-stopping knockout .", answers: [4]}
- language: id
  questions:
    - {ask: "Bagaimana kesan penulis terhadap rumah makan ini?", levels: ["buruk sekali", "kurang", "biasa atau tanpa penilaian", "baik", "istimewa"]}
  states:
    - {state: "Rendangnya layak dibuatkan monumen; belum pernah saya makan selezat ini.", answers: [4]}
    - {state: "Dekorasinya lebih berbumbu daripada masakannya.", answers: [1]}
    - {state: "Kedai ini menempati bekas gudang di dekat pelabuhan.", answers: [2]}
    - {state: "Basi, jorok, dan mahalnya keterlaluan: bencana dari awal sampai akhir.", answers: [0]}
    - {state: "Sederhana saja, tetapi sotonya pantas disinggahi.", answers: [3]}
    - {state: "Satenya enak, gulainya hambar, jadi impas.", answers: [2]}
    - {state: "Sandal rebus pun masih lebih terhormat daripada steik menjijikkan ini.", answers: [0]}
    - {state: "Porsinya agak pelit untuk harga segitu.", answers: [1]}
    - {state: "Pelayanan sedikit lambat, untung ikannya segar dan bumbunya pas.", answers: [3]}
    - {state: "Sempurna sejak suapan pertama, sungguh tiada tanding.", answers: [4]}
- language: en
  questions:
    - {ask: "Turn this line about a stage production into a mark out of five.", levels: ["1/5", "2/5", "3/5", "4/5", "5/5"]}
  states:
    - {state: "The set revolves; the drama, regrettably, stays put.", answers: [1]}
    - {state: "The text has been trimmed and the king is now a chief executive.", answers: [2]}
    - {state: "Lacerating, unbearably sad, and the greatest thing this theatre has ever staged.", answers: [4]}
    - {state: "A tone-deaf calamity for which the whole company should be writing apologies.", answers: [0]}
    - {state: "A brisk, good-humoured revival that sends you out humming.", answers: [3]}
    - {state: "Three hours in hell, and hell would have had better lighting.", answers: [0]}
    - {state: "I left neither moved nor annoyed.", answers: [2]}
    - {state: "Overlong, certainly, but there is real feeling under the greasepaint.", answers: [3]}
    - {state: "Plenty of shouting, not much to hear.", answers: [1]}
    - {state: "The audience rose as one, and so did my soul. Glorious.", answers: [4]}
- language: en
  questions:
    - {ask: "What's the games journalist's overall take?", levels: ["terrible", "mediocre to bad", "mixed or just describing", "good", "superb"]}
  states:
    - {state: "A lonely, ruinous, eerie world, and the most wondrous I have ever explored.", answers: [4]}
    - {state: "Matches last ten minutes and support up to six players.", answers: [2]}
    - {state: "Somewhere under all these chores is a game I might have liked.", answers: [1]}
    - {state: "It crashed eleven times, and those were the highlights of this wretched scam.", answers: [0]}
    - {state: "Short, sweet and smart enough to leave before you tire of it.", answers: [3]}
    - {state: "the horse handles like a wardrobe , which rather dampens the romance .", answers: [1]}
    - {state: "for every good idea , a bad one of the same size .", answers: [2]}
    - {state: "a sturdy sequel with a few new tricks .", answers: [3]}
    - {state: "design this ingenious comes along once a decade .", answers: [4]}
    - {state: "soulless , unplayable landfill .", answers: [0]}
- language: id
  questions:
    - {ask: "Tulisan ini bernada positif, netral, atau negatif?", options: {positif: "Senang, kagum", netral: "Tanpa opini", negatif: "Kecewa, marah"}}
  states:
    - {state: "bank sentral mengumumkan suku bunga acuan pada kamis siang", answers: [netral]}
    - {state: "cs nya muter2 doang , masalah gue ga kelar2", answers: [negatif]}
    - {state: "batrenya awet parah, dua hari ga ngecas", answers: [positif]}
    - {state: "katanya bintang empat , kamar bau apek handuk dekil", answers: [negatif]}
    - {state: "besok gue ke bogor naik krl dari manggarai", answers: [netral]}
    - {state: "ga ada yg gagal menunya , sekeluarga doyan semua", answers: [positif]}
    - {state: "janji doang manis, giliran kepilih ngilang", answers: [negatif]}
    - {state: "restoran ini berada di jalan kenanga , seberang kantor pos", answers: [netral]}
    - {state: "bangga bgt sama timnas malam ini, mainnya niat", answers: [positif]}
- language: en
  questions:
    - {ask: "Gauge the reviewer's regard for this biography.", levels: ["very low", "low", "neither high nor low", "high", "very high"]}
  states:
    - {state: "We learn what the poet ate, but seldom why we should care.", answers: [1]}
    - {state: "The first of two volumes, it ends in 1914.", answers: [2]}
    - {state: "A harrowing life, told with matchless grace; it will never be bettered.", answers: [4]}
    - {state: "Lazy, error-riddled hackwork that should be pulped forthwith.", answers: [0]}
    - {state: "Sensible, readable and mercifully short on gossip.", answers: [3]}
    - {state: "Strong on the early years, thin on the late ones.", answers: [2]}
    - {state: "Dutiful is the word, and one keeps reaching for it.", answers: [1]}
    - {state: "If it breaks little ground, it tends the old plot handsomely.", answers: [3]}
    - {state: "Its subject is lucky to be dead and spared this appalling drivel.", answers: [0]}
    - {state: "Magisterial, thrilling, indispensable.", answers: [4]}
- language: en
  questions:
    - {ask: "Choose the sentiment level of this comment on a family movie.", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "parents wo n't mind it , and may catch themselves grinning .", answers: [3]}
    - {state: "ninety minutes of screeching , butt-ugly torment .", answers: [0]}
    - {state: "the penguin is voiced by a former newsreader .", answers: [2]}
    - {state: "harmless , but then so is tap water .", answers: [1]}
    - {state: "every frame is a gift ; sheer enchantment .", answers: [4]}
    - {state: "feels assembled rather than imagined .", answers: [1]}
    - {state: "so funny , so tender , so gorgeously drawn that it shames everything else in release .", answers: [4]}
    - {state: "aimed at children between four and nine .", answers: [2]}
    - {state: "take the kids only if they have done something truly unforgivable .", answers: [0]}
    - {state: "sweet without being sticky .", answers: [3]}
- language: id
  questions:
    - {ask: "Nilai sikap pengulas terhadap album ini dalam lima tingkat.", levels: ["sangat tidak suka", "kurang suka", "netral", "suka", "sangat suka"]}
  states:
    - {state: "Produksinya licin, tetapi lagunya lewat begitu saja.", answers: [1]}
    - {state: "Kelam, menghantui, dan indah tak terperi; puncak karier mereka.", answers: [4]}
    - {state: "Album kelima ini berisi sepuluh lagu berbahasa Sunda.", answers: [2]}
    - {state: "Polusi suara yang memalukan, tanpa satu detik pun yang layak didengar.", answers: [0]}
    - {state: "Tak banyak yang baru, namun tetap enak menemani perjalanan.", answers: [3]}
    - {state: "Separuhnya memikat, separuhnya menjemukan.", answers: [2]}
    - {state: "Terdengar seperti sisa rekaman yang sayang dibuang.", answers: [1]}
    - {state: "Liriknya jujur dan aransemennya cukup segar.", answers: [3]}
    - {state: "Knalpot bocor jauh lebih merdu daripada kekacauan mengerikan ini.", answers: [0]}
    - {state: "Ajaib! Diputar seratus kali pun masih bikin merinding kagum.", answers: [4]}
- language: en
  questions:
    - {ask: "Is the writer damning, doubtful, detached, friendly or smitten?", levels: ["damning", "doubtful", "detached", "friendly", "smitten"]}
  states:
    - {state: "A thriller in the sense that a puddle is a body of water.", answers: [null]}
    - {state: "The satire could do with a sharper knife.", answers: [1]}
    - {state: "Shot in black and white, over one winter.", answers: [2]}
    - {state: "It shouldn't work, and yet, by and large, it does.", answers: [3]}
    - {state: "I have rarely been so completely, deliriously transported.", answers: [4]}
    - {state: "Stupid beyond measure and boring beyond endurance.", answers: [0]}
    - {state: "Nice try, wrong decade.", answers: [1]}
    - {state: "It is what the poster says it is: a film with boats in it.", answers: [2]}
    - {state: "A grim story, absorbingly told.", answers: [3]}
    - {state: "Tears your heart out with such artistry that you beg it to do so again.", answers: [4]}
    - {state: "Burn the negative, then burn the ashes.", answers: [0]}
