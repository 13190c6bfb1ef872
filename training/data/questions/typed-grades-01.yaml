# Model-written and model-labelled.
- language: en
  questions:
    - {ask: "What is the sentiment of this line from a film review?", levels: ["very negative", "negative", "neutral", "positive", "very positive"]}
  states:
    - {state: "a witless , joyless slog that should be sealed in concrete and dropped down a well .", answers: [0]}
    - {state: "To call it garbage is to slander something that was once useful.", answers: [0]}
    - {state: "the cast is game , but the script keeps leaving them at the bus stop .", answers: [1]}
    - {state: "Runs out of things to say about twenty minutes before it stops talking.", answers: [1]}
    - {state: "the story follows two brothers who inherit a ferry .", answers: [2]}
    - {state: "Half of it works and half of it doesn't.", answers: [2]}
    - {state: "slight , yes , but it goes down easy and leaves a little warmth behind .", answers: [3]}
    - {state: "A tidy thriller that knows where it parked.", answers: [3]}
    - {state: "harrowing , pitiless and utterly magnificent .", answers: [4]}
    - {state: "You stagger out grateful to have eyes; the finest picture of the year.", answers: [4]}
- language: en
  questions:
    - {ask: "How many stars did this book critic most likely give?", levels: ["1 star", "2 stars", "3 stars", "4 stars", "5 stars"]}
  states:
    - {state: "Every page of this devastating novel burns with genius.", answers: [4]}
    - {state: "Her sentences are lovely; one only wishes they were going somewhere.", answers: [1]}
    - {state: "Six hundred pages, and not one that justifies the tree.", answers: [0]}
    - {state: "The chapters alternate between a mother's letters and her son's diary.", answers: [2]}
    - {state: "Despite a baggy middle, the memoir earns its quiet ending.", answers: [3]}
    - {state: "A bit like being shown a stranger's holiday slides.", answers: [1]}
    - {state: "I finished it at dawn, wept, and turned straight back to page one.", answers: [4]}
    - {state: "Neither the author's best nor his worst.", answers: [2]}
    - {state: "Smug, illiterate and cruel: a disgrace to everyone who signed off on it.", answers: [0]}
    - {state: "Good company for a long train ride.", answers: [3]}
- language: en
  questions:
    - {ask: "Going by the sentence, how did the reviewer find the restaurant?", levels: ["terrible", "poor", "middling", "good", "superb"]}
  states:
    - {state: "The menu changes monthly and leans on the Baltic coast.", answers: [2]}
    - {state: "The duck died twice, and I envied it both times.", answers: [0]}
    - {state: "Nothing here will change your life, but the pie will improve your Tuesday.", answers: [3]}
    - {state: "More thought has gone into the light fittings than the soup.", answers: [1]}
    - {state: "Cooking so glorious that I would crawl back over broken crockery.", answers: [4]}
    - {state: "For each dish that lands, another misses.", answers: [2]}
    - {state: "an extortionate , greasy catastrophe from bread to bill .", answers: [0]}
    - {state: "honest food , fairly priced , if a touch slow in arriving .", answers: [3]}
    - {state: "The view is doing rather a lot of the work.", answers: [1]}
    - {state: "That broth! I have never tasted anything better, and do not expect to.", answers: [4]}
- language: id
  questions:
    - {ask: "Seberapa positif penilaian kritikus terhadap film ini?", levels: ["sangat negatif", "negatif", "netral", "positif", "sangat positif"]}
  states:
    - {state: "Dua jam siksaan tanpa ampun; film terburuk yang pernah saya tonton.", answers: [0]}
    - {state: "Gambarnya cantik, sayang ceritanya jalan di tempat.", answers: [1]}
    - {state: "Film ini berlatar sebuah desa nelayan pada tahun 1970-an.", answers: [2]}
    - {state: "Meski mudah ditebak, komedinya cukup menghangatkan hati.", answers: [3]}
    - {state: "Mencekam, memilukan, dan nyaris sempurna: sebuah mahakarya.", answers: [4]}
    - {state: "Satu-satunya hal yang layak dipuji dari sampah ini adalah bahwa ia akhirnya tamat.", answers: [0]}
    - {state: "Seperti sayur yang kurang garam.", answers: [1]}
    - {state: "Kelebihan dan kekurangannya sama banyak.", answers: [2]}
    - {state: "Debut yang rapi dan menjanjikan.", answers: [3]}
    - {state: "Akting sedahsyat ini hanya datang sekali dalam satu generasi.", answers: [4]}
- language: en
  questions:
    - {ask: "Rate the critic's opinion of the album.", levels: ["Hates it", "Dislikes it", "No clear leaning", "Likes it", "Adores it"]}
  states:
    - {state: "eerie , desolate and so beautiful it stops the breath .", answers: [4]}
    - {state: "the hooks are there , if you do n't mind waiting , and mostly you wo n't mind .", answers: [3]}
    - {state: "recorded over nine days in a converted chapel .", answers: [2]}
    - {state: "polished until there is little left to hold on to .", answers: [1]}
    - {state: "like a car alarm , minus the sense of purpose and with far worse lyrics .", answers: [0]}
    - {state: "Not a wasted note: an instant, towering classic.", answers: [4]}
    - {state: "A likeable set of scruffy pop songs.", answers: [3]}
    - {state: "The band has swapped guitars for synthesizers this time.", answers: [2]}
    - {state: "Two decent singles and a good deal of packing foam.", answers: [1]}
    - {state: "Unlistenable, unforgivable dreck.", answers: [0]}
- language: id
  questions:
    - {ask: "Apa sentimen teks ini?", options: {positif: "", netral: "", negatif: ""}}
  states:
    - {state: "baksonya mantul , kuahnya gurih , porsinya bikin kenyang sampe malem", answers: [positif]}
    - {state: "nunggu sejam cuma buat nasi goreng dingin . kapok", answers: [negatif]}
    - {state: "pemkot akan membuka pendaftaran pasar murah pada senin pekan depan", answers: [netral]}
    - {state: "hebat ya provider ini, bayar mahal dapetnya loading doang", answers: [negatif]}
    - {state: "awalnya ragu , ternyata ga nyesel sama sekali nginep di sini", answers: [positif]}
    - {state: "min, cabang depok buka jam berapa?", answers: [netral]}
    - {state: "pejabat kok kerjanya cuma pencitraan , malu woy", answers: [negatif]}
    - {state: "rapat paripurna dihadiri 42 anggota dewan", answers: [netral]}
    - {state: "gila sih ini kopi, bikin pengen balik tiap hari", answers: [positif]}
- language: en
  questions:
    - {ask: "Place this theatre notice on the scale from pan to rave.", levels: ["Savage pan", "Unfavourable", "Neither", "Favourable", "Rave"]}
  states:
    - {state: "Earnest, well-meant and a little inert.", answers: [1]}
    - {state: "A shattering evening; her Widow will be spoken of for fifty years.", answers: [4]}
    - {state: "Four actors share nineteen roles.", answers: [2]}
    - {state: "The interval is the sole mercy in this howling, incompetent fiasco.", answers: [0]}
    - {state: "The old farce creaks, but it creaks in tune.", answers: [3]}
    - {state: "Some will call it hypnotic, others slow, and both have a case.", answers: [2]}
    - {state: "It never quite decides what it is for.", answers: [1]}
    - {state: "Sell the furniture if you must, but see this miraculous show.", answers: [4]}
    - {state: "I have attended more entertaining autopsies.", answers: [0]}
    - {state: "An unsettling little chamber piece, nicely played.", answers: [3]}
- language: en
  questions:
    - {ask: "How favourable is the verdict on the game?", levels: ["strongly unfavourable", "somewhat unfavourable", "neutral or balanced", "somewhat favourable", "strongly favourable"]}
  states:
    - {state: "Broken, ugly and greedy, it fails at absolutely everything it tries.", answers: [0]}
    - {state: "You play a lighthouse keeper, from a top-down view.", answers: [2]}
    - {state: "A vast map with not quite enough on it.", answers: [1]}
    - {state: "The most exquisitely terrifying ten hours the medium has produced.", answers: [4]}
    - {state: "Fiddly menus aside, there's a clever puzzler in here.", answers: [3]}
    - {state: "the combat is better , the story is worse , and it comes out about even .", answers: [2]}
    - {state: "congratulations to the studio on making tax returns look thrilling by comparison ; avoid at all costs .", answers: [0]}
    - {state: "does n't reinvent the wheel , but gives it a pleasant spin .", answers: [3]}
    - {state: "the joke wears thin by the third level .", answers: [1]}
    - {state: "pure , dizzy , inexhaustible joy .", answers: [4]}
- language: en
  questions:
    - {ask: "How does the writer feel about the movie?", levels: ["very bad", "bad", "so-so or can't tell", "good", "very good"]}
  states:
    - {state: "... a sequel that mistakes volume for momentum .", answers: [1]}
    - {state: "it 's hard to imagine a funnier , wiser or more generous comedy .", answers: [4]}
    - {state: "it 's hard to imagine anyone , living or dead , enjoying a second of this .", answers: [0]}
    - {state: "better than a movie about a talking tractor has any need to be .", answers: [3]}
    - {state: "is , in the end , a film about fathers .", answers: [2]}
    - {state: "all the ingredients of a fine romance , except the heat .", answers: [1]}
    - {state: "a bleak , bruising portrait of addiction that holds your attention .", answers: [3]}
    - {state: "not so much directed as left out overnight to rot .", answers: [0]}
    - {state: "the director also appears briefly , as a dentist .", answers: [2]}
    - {state: "a haunting , ravishing triumph .", answers: [4]}
    - {state: "you 've seen it before , and you were younger then .", answers: [1]}
- language: en
  questions:
    - {ask: "Grade the tone of this remark about a documentary.", levels: ["scathing", "lukewarm to negative", "descriptive", "approving", "ecstatic"]}
  states:
    - {state: "Draws on home videos and interviews with eleven former miners.", answers: [2]}
    - {state: "Almost unbearable to watch and impossible to forget: essential, monumental work.", answers: [4]}
    - {state: "A fascinating subject, somewhat smothered by its narrator.", answers: [1]}
    - {state: "Dishonest to its marrow and stupefyingly dull besides.", answers: [0]}
    - {state: "Plainly made, but the old men are worth listening to.", answers: [3]}
    - {state: "Would have made a fine short.", answers: [1]}
    - {state: "It leaves the question of guilt to the viewer.", answers: [2]}
    - {state: "A loathsome vanity project without one honest frame.", answers: [0]}
    - {state: "You'll learn a thing or two, and painlessly.", answers: [3]}
    - {state: "Nothing short of astonishing.", answers: [4]}
