# Model-written and model-labelled.
- language: id
  questions: ["Apakah listriknya padam saat ini?", "Apakah penyebabnya disebutkan?", "Apakah petugas belum datang?"]
  states:
    - {state: "Masih mati lampu gara-gara trafo meledak, petugas belum kelihatan.", answers: [true, true, true]}
    - {state: "Listrik sudah menyala lagi, petugasnya baru saja pulang.", answers: [false, false, false]}
    - {state: "Gelap total, listrik mati entah kenapa. Teknisi lagi di tiang.", answers: [true, false, false]}
    - {state: "Tadi padam karena petir, sekarang nyala sendiri padahal petugas belum sampai.", answers: [false, true, true]}
- language: en
  questions:
    - {ask: "From 1 to 5, how favourable is this line?", levels: ["1: strongly unfavourable", "2: somewhat unfavourable", "3: neither", "4: somewhat favourable", "5: strongly favourable"]}
  states:
    - {state: "not so much directed as abandoned at the roadside ; a total , shrieking disaster .", answers: [0]}
    - {state: "feels like a decent short stretched a bit past its welcome .", answers: [1]}
    - {state: "a documentary about beekeepers , in french with subtitles .", answers: [2]}
    - {state: "smarter than its poster suggests .", answers: [3]}
    - {state: "a towering , tender miracle of a movie .", answers: [4]}
    - {state: "you 've seen it before , and slightly better .", answers: [1]}
- language: en
  questions: ["Is the employee eligible?", "Is the employee ineligible?"]
  states:
    - {state: {policy: "Sabbaticals are open to full-time staff with five or more years' service.", employee: {hours: "full-time", joined: 2015}, year: 2026}, answers: [true, false]}
    - {state: {policy: "Sabbaticals are open to full-time staff with five or more years' service.", employee: {hours: "full-time", joined: 2024}, year: 2026}, answers: [false, true]}
    - {state: {policy: "Sabbaticals are open to full-time staff with five or more years' service.", employee: {hours: "part-time", joined: 2010}, year: 2026}, answers: [false, true]}
    - {state: {policy: "Sabbaticals are open to staff who are full-time or have five or more years' service.", employee: {hours: "part-time", joined: 2010}, year: 2026}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Decide whether the hypothesis follows.", options: {entailment: "Definitely true given the premise", contradiction: "Definitely false given the premise", neutral: "Possibly true"}}
  states:
    - {state: {premise: "Taman nasional seluas 1.200 km² ini menjadi habitat bagi harimau, tapir, dan lebih dari 300 jenis burung.", hypothesis: "Terdapat ratusan jenis burung di taman nasional ini."}, answers: [entailment]}
    - {state: {premise: "Taman nasional seluas 1.200 km² ini menjadi habitat bagi harimau, tapir, dan lebih dari 300 jenis burung.", hypothesis: "Taman nasional ini hanya dihuni burung."}, answers: [contradiction]}
    - {state: {premise: "Taman nasional seluas 1.200 km² ini menjadi habitat bagi harimau, tapir, dan lebih dari 300 jenis burung.", hypothesis: "Jumlah harimau di taman nasional ini terus menurun."}, answers: [neutral]}
    - {state: {premise: "Lagu tersebut diciptakan oleh Darman, tetapi baru populer setelah dinyanyikan ulang oleh Nila.", hypothesis: "Nila adalah pencipta lagu tersebut, bukan Darman."}, answers: [contradiction]}
    - {state: {premise: "Lagu tersebut diciptakan oleh Darman, tetapi baru populer setelah dinyanyikan ulang oleh Nila.", hypothesis: "Lagu tersebut tidak langsung terkenal."}, answers: [entailment]}
    - {state: {premise: "Lagu tersebut diciptakan oleh Darman, tetapi baru populer setelah dinyanyikan ulang oleh Nila.", hypothesis: "Darman dan Nila bersahabat."}, answers: [neutral]}
- language: en
  questions: ["Is the user asking about the next or upcoming one?", "Is the user asking about a previous one?", "Is this about a delivery?", "Is the user asking how much?"]
  states:
    - {state: "when's my next veg box arriving", answers: [true, false, true, false]}
    - {state: "how much was my last payment", answers: [false, true, false, true]}
    - {state: "what will the upcoming delivery cost, and what did the last one come to", answers: [true, true, true, true]}
    - {state: "who taught last week's class", answers: [false, true, false, false]}
    - {state: "price of a gift card?", answers: [false, false, false, true]}
- language: id
  questions:
    - {ask: "Apakah komentar ini pujian, keluhan, atau bukan keduanya?", options: {pujian: "", keluhan: "", bukan_keduanya: ""}}
  states:
    - {state: "drivernya ramah, motornya bersih, dipinjemin jas hujan pula", answers: [pujian]}
    - {state: "mantap, dicancel lima kali berturut-turut 👏", answers: [keluhan]}
    - {state: "saya nunggu di lobi timur pak", answers: [bukan_keduanya]}
    - {state: "helmnya bau apek", answers: [keluhan]}
    - {state: "baru kali ini naik ojek ga pake deg-degan, halus bawanya", answers: [pujian]}
- language: en
  questions: ["does the planet have rings", "is a year there longer than on earth", "has a spacecraft landed on it"]
  states:
    - {state: "In the novel, Ixion Prime is a ringed planet that circles its star every 90 Earth days. Probes have photographed it from orbit, but none has touched down.", answers: [true, false, false]}
    - {state: "In the novel, Ixion Prime has two moons but no rings, and circles its star every 900 Earth days. A probe touched down near its pole.", answers: [false, true, true]}
    - {state: "Ixion Prime takes eleven Earth years to complete an orbit. Debris from its broad rings destroyed the only lander ever sent before it reached the atmosphere.", answers: [true, true, false]}
    - {state: "Ixion Prime lost its rings long ago. Its year lasts six weeks, as measured by the rover now on its surface.", answers: [false, false, true]}
- language: en
  questions:
    - {ask: "Why is the customer returning it?", options: {too_small: "", too_big: "", defective: "", not_as_described: "", changed_mind: "", arrived_late: ""}}
  states:
    - {state: "I'm swimming in it.", answers: [too_big]}
    - {state: "Can't do the buttons up across my chest.", answers: [too_small]}
    - {state: "Listed as wool; the label says acrylic.", answers: [not_as_described]}
    - {state: "Nothing wrong with it, I just went off the idea.", answers: [changed_mind]}
    - {state: "Fits well, but the seam was split out of the bag.", answers: [defective]}
    - {state: "The party was Saturday and it turned up Monday.", answers: [arrived_late]}
- language: id
  questions: ["Apakah jawaban itu bisa ditemukan di paragraf?", "Apakah jawaban itu salah menurut paragraf?"]
  states:
    - {state: {paragraf: "Pasar Gede dibangun 1930 dan terbakar 1999.", pertanyaan: "Kapan pasar itu terbakar?", jawaban: "1999"}, answers: [true, false]}
    - {state: {paragraf: "Pasar Gede dibangun 1930 dan terbakar 1999.", pertanyaan: "Kapan pasar itu terbakar?", jawaban: "1985"}, answers: [false, true]}
    - {state: {paragraf: "Tenun ini diwarnai dengan akar mengkudu saja.", pertanyaan: "Apa pewarnanya?", jawaban: "Akar mengkudu"}, answers: [true, false]}
    - {state: {paragraf: "Tenun ini diwarnai dengan akar mengkudu saja.", pertanyaan: "Apa pewarnanya?", jawaban: "Kunyit"}, answers: [false, true]}
- language: en
  questions: ["Deploys are forbidden on Fridays and weekends unless they fix a security hole. Is this deploy forbidden?", "Is it a security fix?"]
  states:
    - {state: "Friday: new onboarding screen.", answers: [true, false]}
    - {state: "Saturday: patch for a security vulnerability.", answers: [false, true]}
    - {state: "Wednesday: new onboarding screen.", answers: [false, false]}
    - {state: {day: "Sunday", change: "copy tweak", security: false}, answers: [true, false]}
    - {state: {day: "Monday", change: "close auth hole", security: true}, answers: [false, true]}
- language: id
  questions:
    - {ask: "Tentukan level siaga: tinggi air di bawah 150 cm aman, 150–250 cm waspada, di atas 250 cm bahaya.", levels: ["Aman", "Waspada", "Bahaya"]}
  states:
    - {state: "Tinggi muka air 90 cm.", answers: [0]}
    - {state: "Air mencapai 1,8 meter.", answers: [1]}
    - {state: "udah tiga meter pak", answers: [2]}
    - {state: "Surut dari 270 cm ke 140 cm.", answers: [0]}
    - {state: {tinggi_cm: 251}, answers: [2]}
- language: en
  questions:
    - {ask: "How does the customer want to be contacted?", options: {phone: "A voice call", email: "", text: "", post: "", no_contact: ""}}
  states:
    - {state: "Don't ring, I'm at work. Email's best.", answers: [email]}
    - {state: "I never check email, give me a bell.", answers: [phone]}
    - {state: "SMS only please.", answers: [text]}
    - {state: "Stop calling, stop texting, leave me alone.", answers: [no_contact]}
    - {state: "Further to your call, I'd like the answer in a letter to my home.", answers: [post]}
- language: id
  questions:
    - {ask: "Alat mana yang paling cocok?", options: {kalkulator: "Berhitung", kurs: "Nilai tukar mata uang", penerjemah: "Alih bahasa", pengingat: "Membuat pengingat", tanpa_alat: "Tidak perlu alat"}}
  states:
    - {state: "17 persen dari 2.350.000 berapa", answers: [kalkulator]}
    - {state: "dolar hari ini berapa rupiah", answers: [kurs]}
    - {state: "bahasa Jepangnya 'berapa harganya' apa", answers: [penerjemah]}
    - {state: "ingetin tuker dolar besok siang", answers: [pengingat]}
    - {state: "halo, apa kabar", answers: [tanpa_alat]}
- language: en
  questions: ["Does the reviewer say they bought it for someone else?", "Would they buy it again?", "Do they mention the price?"]
  states:
    - {state: "Got it for my niece. At $15 I'll be getting another.", answers: [true, true, true]}
    - {state: "Treated myself. Never again.", answers: [false, false, false]}
    - {state: "A gift for Dad, and the last I'll buy from this brand.", answers: [true, false, false]}
    - {state: "I use mine daily; pricey, but I'd rebuy in a heartbeat.", answers: [false, true, true]}
- language: id
  questions: ["Is the athlete still competing?", "Did she win a gold medal?", "Was she coached by her father?"]
  states:
    - {state: "Maya Lestari adalah mantan pemanah yang pensiun pada 2016. Di bawah asuhan ayahnya, ia merebut emas kejuaraan Asia 2011.", answers: [false, true, true]}
    - {state: "Maya Lestari adalah pemanah yang masih aktif bertanding. Di bawah asuhan pamannya, ia meraih perak, prestasi terbaiknya sejauh ini.", answers: [true, false, false]}
    - {state: "Sempat mundur, Maya kembali berlaga hingga kini dan baru saja meraih emas. Ayahnya pelatih renang, tetapi tak pernah melatihnya.", answers: [true, true, false]}
    - {state: "Maya dilatih sang ayah sepanjang kariernya. Ia gantung busur tanpa sekali pun meraih medali.", answers: [false, false, true]}
- language: en
  questions: ["Do the two records refer to the same product?"]
  states:
    - {state: {left: "Novo X2 phone 128GB black", right: "NOVO X2 (Black, 128 GB)"}, answers: [true]}
    - {state: {left: "Novo X2 phone 128GB black", right: "Black case for Novo X2 phone"}, answers: [false]}
    - {state: {left: "Farrow oat milk 1 L", right: "Farrow Oat Drink 1000ml"}, answers: [true]}
    - {state: {left: "Farrow oat milk 1 L", right: "Farrow soy milk 1 L"}, answers: [false]}
- language: id
  questions: ["Apakah pengguna melaporkan terpotong dua kali?", "Apakah pengguna meminta bukti atau struk?", "Apakah pengguna terburu-buru?"]
  states:
    - {state: "saldo kepotong dobel, tolong cepet, urgent", answers: [true, false, true]}
    - {state: "Boleh minta kuitansinya? Tidak buru-buru kok.", answers: [false, true, false]}
    - {state: "Satu pesanan ditagih dua kali. Kirimkan rincian struknya.", answers: [true, true, false]}
    - {state: "udah dua kali nelpon, buruan dong teknisinya", answers: [false, false, true]}
- language: en
  questions: ["Is the catch legal to keep?", "Would keeping it break the regulations?"]
  states:
    - {state: {regulations: "Trout may be kept from 1 April to 30 September if at least 25 cm long.", catch: "31 cm trout, 12 June"}, answers: [true, false]}
    - {state: {regulations: "Trout may be kept from 1 April to 30 September if at least 25 cm long.", catch: "31 cm trout, 12 November"}, answers: [false, true]}
    - {state: {regulations: "Trout may be kept from 1 April to 30 September if at least 25 cm long.", catch: "190 mm trout, 12 June"}, answers: [false, true]}
    - {state: {regulations: "Trout may be kept from 1 April to 30 September if at least 25 cm long.", catch: "0.4 m trout, 30 September"}, answers: [true, false]}
- language: en
  questions:
    - {ask: "What is the article's subject?", options: {person: "", company: "", animal: "", plant: "", building: "", village: "", album: "", river: ""}}
  states:
    - {state: "Grey Heron is the second studio release by the folk duo Marl.", answers: [album]}
    - {state: "Ostrowek is a settlement of 210 people on the river Wda.", answers: [village]}
    - {state: "Acleris dorna is a moth that feeds on willow.", answers: [animal]}
    - {state: "Tilda Rusk (born 1954) is an architect known for her towers.", answers: [person]}
    - {state: "Rusk House is a nine-storey office block completed in 1988.", answers: [building]}
    - {state: "Fernleaf plc manufactures garden tools.", answers: [company]}
- language: id
  questions:
    - {ask: "Seberapa sopan balasan penjual?", levels: ["Kasar", "Datar", "Ramah"]}
    - "Apakah penjual menolak permintaan?"
  states:
    - {state: "Ga bisa. Kalo kere ga usah nawar.", answers: [0, true]}
    - {state: "Bisa.", answers: [1, false]}
    - {state: "Aduh maaf ya Kak, belum bisa kurang 🙏 Makasih banyak sudah mampir!", answers: [2, true]}
    - {state: "Dengan senang hati, Kak! Kami bungkus kado ya 😊", answers: [2, false]}
    - {state: "Iya iya gue kirim, bawel amat lu.", answers: [0, false]}
- language: en
  questions:
    - {ask: "How does the study's finding relate to the claim?", options: {SUPPORTS: "", REFUTES: "", NOT ENOUGH INFO: ""}}
  states:
    - {state: {finding: "Mice given the extract lived 15% longer than controls.", claim: "The extract extended life in mice."}, answers: [SUPPORTS]}
    - {state: {finding: "Mice given the extract lived 15% longer than controls.", claim: "The extract extends life in humans."}, answers: [NOT ENOUGH INFO]}
    - {state: {finding: "Mice given the extract lived 15% longer than controls.", claim: "Control mice outlived treated mice."}, answers: [REFUTES]}
    - {state: {finding: "Scores did not differ between morning and evening classes.", claim: "Morning classes scored higher."}, answers: [REFUTES]}
    - {state: {finding: "Scores did not differ between morning and evening classes.", claim: "Students prefer evening classes."}, answers: [NOT ENOUGH INFO]}
    - {state: {finding: "Scores did not differ between morning and evening classes.", claim: "Evening classes did as well as morning ones."}, answers: [SUPPORTS]}
- language: en
  questions: ["Is the list of errors empty?", "Is the count greater than 100?", "Is there a next page?"]
  states:
    - {state: {errors: [], count: 240, next_page: 2}, answers: [true, true, true]}
    - {state: {errors: ["timeout"], count: 0, next_page: null}, answers: [false, false, false]}
    - {state: {errors: [], count: 100, has_more: false}, answers: [true, false, false]}
    - {state: {errors: ["row 4 invalid", "row 9 invalid"], count: 1005, has_more: true}, answers: [false, true, true]}
- language: id
  questions:
    - {ask: "Dampak berita ini bagi perusahaan?", options: {baik: "", buruk: "", netral: ""}}
  states:
    - {state: "Laba bersih Sentosa Niaga melonjak 48 persen.", answers: [baik]}
    - {state: "Sentosa Niaga gagal bayar obligasi, sahamnya anjlok.", answers: [buruk]}
    - {state: "Sentosa Niaga bergerak di bidang distribusi semen.", answers: [netral]}
    - {state: "Perseroan memenangi kontrak senilai Rp2 triliun.", answers: [baik]}
    - {state: "Laporan tahunan dapat diunduh di situs perseroan.", answers: [netral]}
    - {state: "Izin usaha perseroan dicabut.", answers: [buruk]}
- language: en
  questions: ["Does the message assign a task to Lee?", "Is a decision announced?"]
  states:
    - {state: "We're going with the blue design. Lee, please tell the printer.", answers: [true, true]}
    - {state: "Lee asked Mo to book the room.", answers: [false, false]}
    - {state: "Nothing's settled yet. Lee, can you gather quotes?", answers: [true, false]}
    - {state: "Final call: we launch in May. Thanks, Lee, for the research.", answers: [false, true]}
- language: en
  questions:
    - {ask: "Does the note make the delivery problem sound resolved?", options: {resolved: "", ongoing: "", never_a_problem: ""}}
  states:
    - {state: "Went missing for a week but turned up today.", answers: [resolved]}
    - {state: "Marked 'resolved' by your team, yet I still have no parcel.", answers: [ongoing]}
    - {state: "Arrived on the dot, as always.", answers: [never_a_problem]}
    - {state: "The replacement came, so we're all square.", answers: [resolved]}
