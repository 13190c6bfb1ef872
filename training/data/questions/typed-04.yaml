# Model-written and model-labelled.
- language: id
  questions: ["Apakah sedang hujan?", "Apakah jalannya tidak macet?", "Apakah teks menyebut kecelakaan yang terjadi?"]
  states:
    - {state: "Hujan deras, tapi tol lancar jaya.", answers: [true, true, false]}
    - {state: "Cuaca cerah. Macet 4 km gara-gara truk tabrakan.", answers: [false, false, true]}
    - {state: "ujannya udah berhenti, jalanan lengang", answers: [false, true, false]}
    - {state: "Masih gerimis, ada motor nabrak pembatas, mobil ga gerak sama sekali.", answers: [true, false, true]}
- language: en
  questions:
    - {ask: "Place the review on the scale.", levels: ["Scathing", "Unfavourable", "Mixed or neutral", "Favourable", "Glowing"]}
  states:
    - {state: "a comedy in the sense that a car park is a garden : witless , ugly and endless .", answers: [0]}
    - {state: "the cast tries , but the jokes arrive a little tired .", answers: [1]}
    - {state: "for every scene that sings , there is one that clears its throat .", answers: [2]}
    - {state: "no classic , but it goes down easily and leaves you grinning .", answers: [3]}
    - {state: "if there is a better film this decade , i am not sure my heart could take it .", answers: [4]}
    - {state: "even the closing credits seem ashamed of this rancid mess .", answers: [0]}
- language: en
  questions: ["Is the repair covered by the warranty?", "Does an exclusion or time limit rule the claim out?"]
  states:
    - {state: {warranty: "Faults are covered for 24 months. Liquid damage is excluded.", claim: "Speaker died by itself after 18 months."}, answers: [true, false]}
    - {state: {warranty: "Faults are covered for 24 months. Liquid damage is excluded.", claim: "Speaker died by itself after three years."}, answers: [false, true]}
    - {state: {warranty: "Faults are covered for 24 months. Liquid damage is excluded.", claim: "Speaker died in week two when I spilled tea on it."}, answers: [false, true]}
    - {state: {warranty: "Faults are covered for five years, liquid damage included.", claim: "Speaker died after three years when I spilled tea on it."}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Does the premise entail, contradict, or say nothing about the hypothesis?", options: {entails: "", contradicts: "", says_nothing: ""}}
  states:
    - {state: {premise: "Stasiun Cibalung ditutup pada 1984 karena kalah bersaing dengan angkutan jalan raya.", hypothesis: "Stasiun Cibalung pernah berhenti beroperasi."}, answers: [entails]}
    - {state: {premise: "Stasiun Cibalung ditutup pada 1984 karena kalah bersaing dengan angkutan jalan raya.", hypothesis: "Stasiun Cibalung beroperasi tanpa henti hingga kini."}, answers: [contradicts]}
    - {state: {premise: "Stasiun Cibalung ditutup pada 1984 karena kalah bersaing dengan angkutan jalan raya.", hypothesis: "Stasiun Cibalung memiliki tiga jalur."}, answers: [says_nothing]}
    - {state: {premise: "Tari ini dibawakan oleh tujuh perempuan dengan iringan gendang dan suling.", hypothesis: "Tari ini dibawakan tanpa musik."}, answers: [contradicts]}
    - {state: {premise: "Tari ini dibawakan oleh tujuh perempuan dengan iringan gendang dan suling.", hypothesis: "Jumlah penarinya ganjil."}, answers: [entails]}
    - {state: {premise: "Tari ini dibawakan oleh tujuh perempuan dengan iringan gendang dan suling.", hypothesis: "Para penarinya belum menikah."}, answers: [says_nothing]}
- language: en
  questions: ["Is the user asking about a limit?", "Is the user asking about a fee?", "Does the message concern cash withdrawals?", "Is the intent to get something increased?"]
  states:
    - {state: "how much can I take out of an ATM per day", answers: [true, false, true, false]}
    - {state: "can you raise my overdraft cap, and is there a charge for that", answers: [true, true, false, true]}
    - {state: "why was I charged £2 for getting cash", answers: [false, true, true, false]}
    - {state: "bump my withdrawal limit up to 500", answers: [true, false, true, true]}
    - {state: "what's my sort code", answers: [false, false, false, false]}
- language: id
  questions:
    - {ask: "Bagaimana kesan tamu terhadap hotel?", options: {negatif: "", positif: "", netral: "Tidak ada penilaian"}}
    - "Apakah tamu membahas kebersihan?"
  states:
    - {state: "sprei bernoda , kamar mandi jorok , padahal di foto kelihatan mewah", answers: [negatif, true]}
    - {state: "awalnya ragu karena murah , ternyata bersih dan wangi . betah", answers: [positif, true]}
    - {state: "saya menginap dua malam untuk urusan dinas", answers: [netral, false]}
    - {state: "resepsionisnya jutek , tidak akan ke sini lagi", answers: [negatif, false]}
    - {state: "pemandangan dari balkon bikin ogah pulang , cakep parah", answers: [positif, false]}
- language: en
  questions: ["Is voting compulsory in Valdoria?", "Can a president serve three terms?", "Can a 17-year-old vote?"]
  states:
    - {state: "In Valdoria, citizens aged 18 and over must vote or pay a fine. The president is elected for five years and may be re-elected once.", answers: [true, false, false]}
    - {state: "In Valdoria, citizens aged 16 and over may vote, though nobody is obliged to. The president is elected for five years, with no limit on re-election.", answers: [false, true, true]}
    - {state: "Valdoria abolished mandatory voting in 1994, when it also lowered the voting age from 18 to 17. Presidents are confined to a single term.", answers: [false, false, true]}
    - {state: "Valdoria introduced mandatory voting in 1994, when it also raised the voting age from 17 to 19. Presidents may serve up to three terms.", answers: [true, true, false]}
- language: id
  questions:
    - {ask: "Pick the complaint category.", options: {wrong_item: "A different product came", missing_item: "Part of the order is absent", late: "Slow delivery", quality: "Food was bad", driver: "Driver's behaviour", payment: "Charges", other: "Not a complaint"}}
  states:
    - {state: "pesen ayam geprek yg dateng mie goreng", answers: [wrong_item]}
    - {state: "es tehnya ga ada di kantong padahal udah dibayar", answers: [missing_item]}
    - {state: "nyampenya cepet sih tapi nasinya basi", answers: [quality]}
    - {state: "Pengemudinya membentak ibu saya.", answers: [driver]}
    - {state: "dua jam belum nongol juga, laper woy", answers: [late]}
    - {state: "cara daftar jadi mitra resto gimana", answers: [other]}
- language: en
  questions: ["Does the assistant decline to answer?", "Is the response an adequate answer?"]
  states:
    - {state: {input: "Convert 2 km to metres.", response: "2,000 m."}, answers: [false, true]}
    - {state: {input: "Convert 2 km to metres.", response: "I'm afraid I can't help with that."}, answers: [true, false]}
    - {state: {input: "Name three fruits.", response: "Fruit is good for you."}, answers: [false, false]}
    - {state: {input: "Name three fruits.", response: "Sorry for the wait: mango, pear, plum."}, answers: [false, true]}
    - {state: {input: "Name three fruits.", response: "I'd rather not go into that topic."}, answers: [true, false]}
- language: id
  questions: ["Bagasi kabin maksimal 7 kg. Apakah tas ini melebihi batas?", "Bagasi kabin maksimal 7 kg. Bolehkah tas ini dibawa ke kabin?"]
  states:
    - {state: "Ransel seberat 6,8 kg.", answers: [false, true]}
    - {state: "Koper 7,5 kg.", answers: [true, false]}
    - {state: "Tas selempang 900 gram.", answers: [false, true]}
    - {state: "tas gw dua belas kilo", answers: [true, false]}
    - {state: {jenis: "koper", berat_kg: 7}, answers: [false, true]}
    - {state: {jenis: "kardus", berat: "8.200 gram"}, answers: [true, false]}
- language: en
  questions:
    - {ask: "How frustrated is the customer?", levels: ["Not at all", "Mildly", "Clearly frustrated", "Furious"]}
    - "Has the customer been in touch about this before?"
  states:
    - {state: "Following up on our chat yesterday: all sorted, cheers!", answers: [0, true]}
    - {state: "Slightly annoying that the code didn't apply, but no big deal.", answers: [1, false]}
    - {state: "This is my third email. It's really frustrating to hear nothing.", answers: [2, true]}
    - {state: "YOU CLOWNS RUINED MY WEDDING. I will see you in court!!!", answers: [3, false]}
    - {state: "First time writing. Do you sell gift cards?", answers: [0, false]}
- language: en
  questions: ["Is the order paid?", "Does the order contain more than one item?", "Is it going outside Canada?"]
  states:
    - {state: {order: {items: ["mug"], payment: {status: "paid"}, ship_to: "Toronto, Canada"}}, answers: [true, false, false]}
    - {state: {order: {items: ["mug", "cap", "pen"], payment: {status: "unpaid"}, ship_to: "Lyon, France"}}, answers: [false, true, true]}
    - {state: {order: {items: ["lamp"], payment: {status: "declined"}, ship_to: "Osaka, Japan"}}, answers: [false, false, true]}
    - {state: {order: {items: ["lamp", "bulb"], payment: {status: "paid"}, ship_to: "Calgary, Canada"}}, answers: [true, true, false]}
- language: id
  questions:
    - {ask: "Siapa yang menjadi ketua?", options: {Andi: "", Bunga: "", Citra: "", belum_ada: "Belum diputuskan"}}
  states:
    - {state: "Andi mengusulkan Bunga sebagai ketua, dan semua setuju.", answers: [Bunga]}
    - {state: "Citra menggantikan Andi sebagai ketua.", answers: [Citra]}
    - {state: "Ketuanya bukan Bunga, melainkan Andi.", answers: [Andi]}
    - {state: "Andi dan Citra mencalonkan diri; pemilihannya pekan depan.", answers: [belum_ada]}
- language: en
  questions:
    - {ask: "Which tool should be called next?", options: {search_web: "Look up public facts", read_calendar: "See the user's events", create_event: "Add an event", send_message: "Text a contact", no_tool: "Just reply"}}
  states:
    - {state: "am I free Thursday afternoon?", answers: [read_calendar]}
    - {state: "pencil in the dentist for Thursday at 3", answers: [create_event]}
    - {state: "tell Sam I'll be late for the meeting", answers: [send_message]}
    - {state: "what's copper trading at today", answers: [search_web]}
    - {state: "thanks, that's all", answers: [no_tool]}
- language: id
  questions: ["Apakah kutipan ini membantu menjawab pertanyaan?"]
  states:
    - {state: {pertanyaan: "Apa syarat membuat kartu perpustakaan?", kutipan: "Calon anggota cukup membawa KTP dan selembar pasfoto."}, answers: [true]}
    - {state: {pertanyaan: "Apa syarat membuat kartu perpustakaan?", kutipan: "Kartu perpustakaan kini tampil dengan warna biru."}, answers: [false]}
    - {state: {pertanyaan: "kenapa daun cabai keriting", kutipan: "Serangan kutu dan trips membuat daun tanaman cabai menggulung."}, answers: [true]}
    - {state: {pertanyaan: "kenapa daun cabai keriting", kutipan: "Harga cabai keriting naik menjelang Lebaran."}, answers: [false]}
- language: en
  questions:
    - {ask: "Classify the comment.", options: {spam: "Unsolicited promotion", abusive: "Insults someone", fine: "Neither"}}
  states:
    - {state: "Nice vid! Earn $900 a day from home, see my profile", answers: [spam]}
    - {state: "You're a talentless idiot.", answers: [abusive]}
    - {state: "I disagree with the second half, the maths is off.", answers: [fine]}
    - {state: "Ha, I was an idiot not to try this recipe sooner", answers: [fine]}
    - {state: "cheap followers 10k for $5 dm now", answers: [spam]}
- language: mixed
  questions: ["¿El cliente pide un reembolso?", "Has the customer received the product?"]
  states:
    - {state: "La lámpara llegó rota. Devuélvanme el dinero.", answers: [true, true]}
    - {state: "Mi pedido no ha llegado. ¿Dónde está?", answers: [false, false]}
    - {state: "Das Paket kam nie an, ich will mein Geld zurück.", answers: [true, false]}
    - {state: "J'ai bien reçu le manteau, il est parfait.", answers: [false, true]}
- language: en
  questions:
    - {ask: "Label the pair.", options: {neutral: "The statement could be true or false", entailment: "The statement follows from the context", contradiction: "The context rules the statement out"}}
  states:
    - {state: {context: "Brennite is a soft green mineral found only in volcanic caves.", statement: "Brennite is very hard."}, answers: [contradiction]}
    - {state: {context: "Brennite is a soft green mineral found only in volcanic caves.", statement: "Brennite is not used in jewellery."}, answers: [neutral]}
    - {state: {context: "Brennite is a soft green mineral found only in volcanic caves.", statement: "Brennite occurs in caves."}, answers: [entailment]}
    - {state: {context: "The club won the cup in 1972 and again in 1980.", statement: "The club has won the cup at least twice."}, answers: [entailment]}
    - {state: {context: "The club won the cup in 1972 and again in 1980.", statement: "The club's first cup came in 1980."}, answers: [contradiction]}
    - {state: {context: "The club won the cup in 1972 and again in 1980.", statement: "The club reached the cup final in 1976."}, answers: [neutral]}
- language: id
  questions: ["Apakah pengguna mengalami kendala masuk akun?", "Apakah pengguna bertanya cara melakukan sesuatu?", "Apakah pesan menyebut kata sandi atau PIN?"]
  states:
    - {state: "ga bisa login, lupa password, resetnya gimana", answers: [true, true, true]}
    - {state: "Bagaimana cara mengunduh rapor anak saya?", answers: [false, true, false]}
    - {state: "tiap mau masuk akun selalu mental", answers: [true, false, false]}
    - {state: "PIN udah berhasil diganti, makasih", answers: [false, false, true]}
- language: en
  questions: ["Is this shift compliant with the rule?", "Is the rule violated?"]
  states:
    - {state: {rule: "Shifts longer than 6 hours need a break of at least 30 minutes.", shift: "8 hours, 45-minute break"}, answers: [true, false]}
    - {state: {rule: "Shifts longer than 6 hours need a break of at least 30 minutes.", shift: "8 hours, 15-minute break"}, answers: [false, true]}
    - {state: {rule: "Shifts longer than 6 hours need a break of at least 30 minutes.", shift: "4 hours, no break"}, answers: [true, false]}
    - {state: {rule: "Shifts longer than 6 hours need a break of at least 30 minutes.", shift: "09:00 to 18:00 straight through"}, answers: [false, true]}
    - {state: {rule: "Shifts longer than 6 hours need a break of at least 30 minutes.", shift: "7 hours, half an hour for lunch"}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Beri satu poin untuk tiap unsur dalam balasan: salam pembuka, permintaan maaf, solusi. Berapa poinnya?", levels: ["0 poin", "1 poin", "2 poin", "3 poin"]}
    - "Apakah balasan tidak memuat permintaan maaf?"
  states:
    - {state: "Itu bukan urusan kami.", answers: [0, true]}
    - {state: "Mohon maaf atas kendalanya.", answers: [1, false]}
    - {state: "Halo Kak! Silakan hapus cache lalu masuk lagi.", answers: [2, true]}
    - {state: "Selamat pagi, Bu. Maaf barangnya cacat; kami kirim penggantinya hari ini.", answers: [3, false]}
- language: en
  questions: ["Is the dish suitable for vegetarians?", "Does it contain nuts?", "Is it served cold?"]
  states:
    - {state: "Chilled cucumber soup with crushed almonds. Entirely plant-based.", answers: [true, true, true]}
    - {state: "Sizzling beef with cashews.", answers: [false, true, false]}
    - {state: "Piping hot lentil stew: no meat, no fish, no nuts.", answers: [true, false, false]}
    - {state: "Cold sliced ham with pickles, nut-free.", answers: [false, false, true]}
- language: id
  questions:
    - {ask: "Seberapa formal bahasanya?", levels: ["Gaul", "Santai tetapi sopan", "Resmi"]}
    - "Apakah penulis mengajak atau mengundang?"
  states:
    - {state: "cuy nongki kuy, gabut bgt gw", answers: [0, true]}
    - {state: "Dengan hormat, kami mengundang Bapak/Ibu untuk menghadiri rapat tahunan.", answers: [2, true]}
    - {state: "Mbak, bukunya sudah aku taruh di meja ya, makasih.", answers: [1, false]}
    - {state: "Bersama surat ini kami sampaikan laporan keuangan triwulan II.", answers: [2, false]}
    - {state: "anjir ngakak bgt wkwkwk", answers: [0, false]}
- language: en
  questions: ["Is the summary backed by the source?", "Does the summary add or change a fact?"]
  states:
    - {state: {source: "The council voted 7-2 to close the pool for repairs until June.", summary: "The pool will shut for repairs."}, answers: [true, false]}
    - {state: {source: "The council voted 7-2 to close the pool for repairs until June.", summary: "The council voted to close the pool for good."}, answers: [false, true]}
    - {state: {source: "The council voted 7-2 to close the pool for repairs until June.", summary: "The pool will close for repairs costing $2m."}, answers: [false, true]}
    - {state: {source: "The council voted 7-2 to close the pool for repairs until June.", summary: "Two votes went against the closure."}, answers: [true, false]}
- language: en
  questions:
    - {ask: "For investors, this news is:", options: {positive: "", neutral: "", negative: ""}}
  states:
    - {state: "Operating profit at Halden Paper doubled to EUR 14m.", answers: [positive]}
    - {state: "Halden Paper is headquartered in Turku and makes packaging board.", answers: [neutral]}
    - {state: "Halden Paper swung to a loss and scrapped its dividend.", answers: [negative]}
    - {state: "The interim report will be published on 4 August.", answers: [neutral]}
    - {state: "Losses narrowed sharply and the firm raised its outlook.", answers: [positive]}
