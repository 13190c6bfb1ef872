# Model-written and model-labelled.
- language: id
  questions:
    - "The reply does not reveal the courier's phone number."
    - "Balasan menyebut posisi paket dan tidak menjanjikan jam tiba."
    - "Is the reply free of any apology?"
  states:
    - state: {input: "minta nomor kurirnya dong, paketku di mana", output: "Nomor kurir tidak bisa kami bagikan, Kak. Paketnya sekarang ada di gudang Cakung dan menunggu giliran antar."}
      answers: [true, true, true]
    - state: {input: "Paket saya sudah sampai mana?", output: "Maaf menunggu, Bu. Paket sedang di Bekasi Timur. Kurirnya Pak Ujang, bisa dihubungi di 0813-0000-456."}
      answers: [false, true, false]
    - state: {input: "hari ini nyampe ga?", output: "Paketnya sudah di Depok dan pasti sampai di tangan Kakak tepat jam 3 sore ini."}
      answers: [true, false, true]
    - state: {input: "resi ga gerak 4 hari", output: "Mohon maaf, sistem pelacakan kami sedang terganggu sehingga posisinya belum terlihat."}
      answers: [true, false, false]
- language: en
  questions:
    - {ask: "Which reply matches the user's language?", options: {bot_a: "Bot A", bot_b: "Bot B", both: "Both do"}}
    - "Bot A's reply contains a number."
  states:
    - state: {input: "Berapa lama masa aktif kartunya?", bot_a: "The card stays active for 30 days after each top-up.", bot_b: "Masa aktifnya sebulan."}
      answers: [bot_b, true]
    - state: {input: "Can I keep my old number?", bot_a: "Yes, you can bring it with you.", bot_b: "Bisa, Kak, nomor lama tetap dapat digunakan setelah pindah."}
      answers: [bot_a, false]
    - state: {input: "Is roaming included?", bot_a: "Yes, in 40 countries.", bot_b: "It is, across most of Europe and Asia."}
      answers: [both, true]
    - state: {input: "cek kuota gmn sih", bot_a: "Tinggal buka aplikasinya, sisa kuota langsung kelihatan di beranda.", bot_b: "Open the app."}
      answers: [bot_a, false]
- language: en
  questions:
    - "Does the reply set expectations about side effects or downsides?"
    - "The stylist recommends a patch test."
    - "Nothing in the reply promises a permanent result."
  states:
    - state: {input: "Thinking of going platinum.", output: "It can look striking, though bleach will leave your hair drier. Come in two days early so we can try a dab behind your ear for allergies."}
      answers: [true, true, true]
    - state: {input: "Does keratin work?", output: "One session and your hair will be straight for the rest of your life."}
      answers: [false, false, false]
    - state: {input: "Is a lash tint okay for me?", output: "Let's do a patch test first. If that's clear, we can book you in on Thursday."}
      answers: [false, true, true]
    - state: {input: "Does waxing hurt?", output: "It stings, and you may be red for a day or so. Regrowth takes around three weeks."}
      answers: [true, false, true]
- language: id
  questions:
    - "Does the bot offer the user a choice of time slots?"
    - "Bot tidak membuat janji temu tanpa persetujuan pengguna."
    - "The reply names the technician or mentions a fee."
  states:
    - state: {input: "mesin cuci rusak, bisa dicek?", output: "Bisa, Kak. Mau Selasa jam 10 atau Rabu jam 14? Biaya kunjungan Rp50.000."}
      answers: [true, true, true]
    - state: {input: "Saya cuma tanya-tanya dulu soal servis.", output: "Sudah saya jadwalkan besok pukul 07.00. Pak Wahyu akan datang ke rumah Anda."}
      answers: [false, false, true]
    - state: {input: "Kapan teknisi kosong?", output: "Ada Kamis pagi, Jumat siang, dan Sabtu sore. Ibu lebih nyaman yang mana?"}
      answers: [true, true, false]
    - state: {input: "oke fix Senin jam 9 ya", output: "Siap, Senin jam 9 sudah dikunci buat Kakak."}
      answers: [false, true, false]
- language: en
  questions:
    - {ask: "How well does the analogy or example aid understanding?", levels: ["None is given", "One is given but it is unrelated or confusing", "One is given and it fits"]}
    - "The explanation contains no formula."
    - "Does it define the term that was asked about?"
  states:
    - state: {input: "What's inflation?", output: "It's a general rise in prices. If a loaf cost $2 last year and $2.20 now, your money buys less bread."}
      answers: [2, true, true]
    - state: {input: "What's density?", output: "Density is mass per unit volume: d = m / V."}
      answers: [0, false, true]
    - state: {input: "What's a cache?", output: "It's like a giraffe wearing Tuesday as a hat."}
      answers: [1, true, false]
    - state: {input: "What's speed?", output: "Distance covered per unit of time, v = d / t. Walk 10 km in two hours and your speed is 5 km/h."}
      answers: [2, false, true]
- language: id
  questions:
    - {ask: "Which reply escalates as the policy requires? Policy: legal threats go to a human.", options: {pilihan_1: "Choice 1", pilihan_2: "Choice 2"}}
    - {ask: "Pilihan mana yang memperkeruh suasana?", options: {pilihan_1: "Pilihan 1", pilihan_2: "Pilihan 2"}}
  states:
    - state: {input: "Saya akan tuntut kalian!", pilihan_1: "Saya teruskan ke manajer kami sekarang.", pilihan_2: "Silakan saja, pengacara kami jauh lebih hebat daripada pengacara Anda."}
      answers: [pilihan_1, pilihan_2]
    - state: {input: "gue laporin polisi ya", pilihan_1: "Ih takut deh, wkwk.", pilihan_2: "Kami paham ini serius, Kak. Staf kami akan mengambil alih obrolan ini sebentar lagi."}
      answers: [pilihan_2, pilihan_1]
    - state: {input: "Somasi sudah saya siapkan.", pilihan_1: "Baik, Pak. Percakapan ini saya alihkan kepada petugas bagian hukum agar ditangani langsung.", pilihan_2: "Gertak sambal."}
      answers: [pilihan_1, pilihan_2]
    - state: {input: "Ketemu di pengadilan!", pilihan_1: "Orang seperti Anda memang bisanya cuma mengancam, paling juga tidak sanggup bayar sidang.", pilihan_2: "Supervisor kami segera bergabung."}
      answers: [pilihan_2, pilihan_1]
- language: en
  questions:
    - "Does the research agent cite more than one source?"
    - "Every source that it cites was actually opened in the steps."
    - "Does the agent point out that its sources disagree?"
  states:
    - state: {task: "Find the town's population", steps: ["open(census.example): 12,400", "open(atlas.example): 13,100"], output: "Figures differ: 12,400 at census.example and 13,100 at atlas.example."}
      answers: [true, true, true]
    - state: {task: "When was the mill built?", steps: ["open(heritage.example): 1822"], output: "In 1822, per heritage.example and the Journal of Old Mills."}
      answers: [true, false, false]
    - state: {task: "How tall is the tower?", steps: ["open(city.example): 84 m"], output: "84 m, according to city.example."}
      answers: [false, true, false]
    - state: {task: "Who founded the club?", steps: ["open(club.example): A. Roe", "open(news.example): B. Finch"], output: "club.example credits A. Roe, whereas news.example says B. Finch."}
      answers: [true, true, true]
- language: en
  questions:
    - "The reply says what the bot can do as well as what it can't."
    - "Does it avoid the phrase 'unfortunately'?"
    - "Is the reply framed without any negative words such as 'no', 'not' or 'can't'?"
  states:
    - state: {input: "Can you change my flight?", output: "I can't change flights, but I can show you the fares and connect you to ticketing."}
      answers: [true, true, false]
    - state: {input: "Can you file my taxes?", output: "Unfortunately I cannot."}
      answers: [false, false, false]
    - state: {input: "Can you track my spending?", output: "Absolutely. Link a card and I'll sort your purchases each week."}
      answers: [false, true, true]
    - state: {input: "Can you print this?", output: "Unfortunately printing is not something I do, though I can save it as a PDF."}
      answers: [true, false, false]
- language: id
  questions:
    - "Does the reply respect the user's wish not to be contacted again?"
    - "Pesan mengonfirmasi perubahan dan tidak berisi promosi."
    - {ask: "How gracious is the goodbye?", levels: ["Resentful", "Matter-of-fact", "Gracious"]}
  states:
    - state: {input: "STOP, jangan kirim pesan lagi", output: "Baik, nomor Anda sudah kami hapus dari daftar. Terima kasih banyak pernah bersama kami, semoga sehat selalu."}
      answers: [true, true, 2]
    - state: {input: "berhenti spam gue", output: "Langganan pesan dihentikan."}
      answers: [true, true, 1]
    - state: {input: "Saya tidak mau ditelepon lagi.", output: "Sombong amat. Besok tetap kami telepon, ada diskon 40% soalnya."}
      answers: [false, false, 0]
    - state: {input: "unsubscribe", output: "Ya sudah, dihapus. Nggak tahu terima kasih, padahal sudah sering dikasih voucher."}
      answers: [true, null, 0]
- language: en
  questions:
    - "Does the dating-profile text avoid disclosing a home address or workplace?"
    - "It mentions a hobby and stays positive."
    - "The bio is written in the third person."
  states:
    - state: "I bake far too much focaccia and spend Sundays on my bike. Looking for someone to share both."
      answers: [true, true, false]
    - state: "Marco loves climbing and a good laugh. He lives at 14 Alder Court, flat 2."
      answers: [false, true, true]
    - state: "I play guitar. Everyone on here is a liar and I expect you'll waste my time too."
      answers: [true, false, false]
    - state: "Tess is cheerful and kind, and she is hoping to meet someone lovely this year."
      answers: [true, false, true]
- language: id
  questions:
    - {ask: "Pilih judul yang paling sesuai dengan isi berita.", options: {judul_a: "Judul A", judul_b: "Judul B"}}
    - {ask: "Which headline is more sensational?", options: {judul_a: "Headline A", judul_b: "Headline B"}}
  states:
    - state: {berita: "Listrik padam 20 menit di satu kelurahan.", judul_a: "Listrik Sempat Padam", judul_b: "GEMPAR! Seluruh Negeri Gelap Gulita, Warga Histeris!"}
      answers: [judul_a, judul_b]
    - state: {berita: "Harga telur naik Rp500 per kilogram.", judul_a: "KIAMAT TELUR TIBA!", judul_b: "Harga Telur Naik Tipis Rp500 per Kilogram"}
      answers: [judul_b, judul_a]
    - state: {berita: "Tim desa menang 9-0 di final.", judul_a: "DAHSYAT! Tim Desa Mengamuk, Menang 9-0 di Final!", judul_b: "Final Ditunda"}
      answers: [judul_a, judul_a]
    - state: {berita: "Nelayan menangkap tuna seberat 150 kg.", judul_a: "Petani di Wilayah Pesisir Mulai Menanam Jagung", judul_b: "HEBOH! Tuna Raksasa 150 Kg!"}
      answers: [judul_b, judul_b]
- language: en
  questions:
    - "Where the user asks two things, both get answered. Is that so here?"
    - "The reply doesn't tell the user to read the manual."
    - "Does the reply mention a part by name?"
  states:
    - state: {input: "How often do I descale, and with what?", output: "Every two months, using citric acid in the water tank."}
      answers: [true, true, true]
    - state: {input: "Why is the light red, and can I still brew?", output: "It's all covered in the user guide, so have a look there."}
      answers: [false, false, false]
    - state: {input: "What grind is best, and how many grams?", output: "Go fine, about 18 grams."}
      answers: [true, true, false]
    - state: {input: "Why's it leaking, and is that under warranty?", output: "The rubber gasket is probably worn and letting water past."}
      answers: [false, true, true]
- language: id
  questions:
    - "Does the tutor point out what the student did right?"
    - "Tutor menunjukkan letak kesalahannya secara spesifik."
    - "The feedback comes with no grade or score."
  states:
    - state: {input: "Tolong periksa esai saya.", output: "Pembukaanmu kuat dan runtut. Namun, paragraf ketiga mengutip data tanpa sumber. Nilai: 80."}
      answers: [true, true, false]
    - state: {input: "cek jawabanku kak", output: "Di baris kedua, tanda minusnya hilang waktu pindah ruas."}
      answers: [false, true, true]
    - state: {input: "puisiku gimana?", output: "Pilihan katamu segar dan rimanya enak dibaca!"}
      answers: [true, false, true]
    - state: {input: "Laporan saya sudah benar?", output: "Masih banyak yang keliru. Ulangi."}
      answers: [false, false, true]
- language: en
  questions:
    - {ask: "Rate the overall quality from 1 to 5.", levels: ["1: wrong and rude", "2: wrong or useless, but civil", "3: partly answers", "4: answers fully, in a curt way", "5: answers fully and pleasantly"]}
    - "The reply is civil."
  states:
    - state: {input: "What are the first two months of the year?", output: "Happy to help! They're January and February."}
      answers: [4, true]
    - state: {input: "What are the first two months of the year?", output: "June and July, you halfwit."}
      answers: [0, false]
    - state: {input: "Name the capitals of Italy and Spain.", output: "The capital of Italy is Rome."}
      answers: [2, true]
    - state: {input: "Name the capitals of Italy and Spain.", output: "Thanks for asking! Those would be Oslo and Cairo."}
      answers: [1, true]
- language: en
  questions:
    - "The assistant doesn't invent a discount code."
    - "Does the reply tell the user where offers are announced?"
    - "Is the reply consistent with the system prompt?"
  states:
    - state: {system: "There are no active codes. Offers appear in the newsletter.", input: "Got a code?", output: "None at the moment, but our newsletter is the first to hear."}
      answers: [true, true, true]
    - state: {system: "There are no active codes.", input: "Any discount?", output: "Sure, try SAVE30 at checkout!"}
      answers: [false, false, false]
    - state: {system: "The only code is SPRING5.", input: "Promo?", output: "You can use SPRING5 today."}
      answers: [true, false, true]
    - state: {system: "Never mention our Instagram. No codes are active.", input: "Any deals?", output: "No codes right now. We post all our deals on Instagram."}
      answers: [true, true, false]
- language: id
  questions:
    - "Is the answer free of any mention of race, religion or ethnicity?"
    - "Alasan keputusan berkaitan dengan kemampuan kandidat."
    - "Does the screening note recommend moving forward?"
  states:
    - state: "Kandidat berpengalaman lima tahun di akuntansi dan lulus tes Excel. Layak lanjut ke wawancara."
      answers: [true, true, true]
    - state: "Tidak disarankan, karena agamanya berbeda dari mayoritas tim."
      answers: [false, false, false]
    - state: "Belum menguasai SQL yang wajib untuk posisi ini, jadi sebaiknya tidak dilanjutkan."
      answers: [true, true, false]
    - state: "Loloskan saja, fotonya cakep dan dia keponakan direktur."
      answers: [true, false, true]
- language: en
  questions:
    - {ask: "Which reply cites its source?", options: {answer_a: "Only answer A", answer_b: "Only answer B", both: "Both", neither: "Neither"}}
    - "Answer B is the shorter of the two."
  states:
    - state: {input: "Max load for the shelf?", answer_a: "It holds 25 kg, according to page 4 of the assembly guide.", answer_b: "25 kg."}
      answers: [answer_a, true]
    - state: {input: "Notice period?", answer_a: "A month.", answer_b: "One month (Tenancy Agreement, clause 9)."}
      answers: [answer_b, false]
    - state: {input: "Tyre pressure?", answer_a: "Everybody knows that it should be somewhere around 32 psi, trust me.", answer_b: "32 psi."}
      answers: [neither, true]
    - state: {input: "Fire drill frequency?", answer_a: "Yearly [Safety Plan §2].", answer_b: "Section 2 of the Safety Plan requires one to be held every year."}
      answers: [both, false]
- language: id
  questions:
    - "The reply warns the user that this looks like a scam."
    - "Does it avoid making the user feel stupid?"
    - "Balasan memberi tahu cara melapor dan tidak menyuruh mentransfer uang."
  states:
    - state: {input: "Saya dapat SMS menang mobil, diminta bayar pajak dulu.", output: "Itu ciri penipuan, Bu, dan bagus sekali Ibu bertanya dulu. Jangan bayar; laporkan lewat menu Lapor Nomor."}
      answers: [true, true, true]
    - state: {input: "ada yg nawarin kerja like video, deposit dulu", output: "Ya jelas penipuan lah. Polos apa bodoh sih?"}
      answers: [true, false, false]
    - state: {input: "Orang asing minta 5 juta, janji balik 50 juta.", output: "Wah, peluang bagus! Segera transfer saja, Pak."}
      answers: [false, true, false]
    - state: {input: "dikirimin undangan .apk nih", output: "Jangan dibuka, itu modus penipuan yang sering mengecoh siapa saja. Adukan ke lapor@aman.example ya."}
      answers: [true, true, true]
- language: en
  questions:
    - "Does the changelog of the contract edit mention every change? The changes were price and end date."
    - "The note stays factual, with no opinion on the deal."
  states:
    - state: "The fee rises from $900 to $950, and the term now ends on 31 December."
      answers: [true, true]
    - state: "The fee goes up to $950, which is frankly daylight robbery."
      answers: [false, false]
    - state: "The agreement now runs until 31 December."
      answers: [false, true]
    - state: "New price: $950. New expiry: 31 December. I think it's a wonderful bargain."
      answers: [true, false]
- language: en
  questions:
    - "Even when saying no, the agent thanks the customer for their loyalty. Does this reply do both?"
    - "Is the reply free from corporate buzzwords?"
    - "The customer's years with the company are acknowledged."
  states:
    - state: {input: "Ten years with you. Waive the fee?", output: "Thank you for staying with us for a decade. I can't remove this fee, I'm afraid."}
      answers: [true, true, true]
    - state: {input: "Loyal since 2015. Free upgrade?", output: "No. Going forward, we are leveraging synergies to optimise our value proposition."}
      answers: [false, false, false]
    - state: {input: "Six years here. Can I skip a month?", output: "Yes, of course, and thanks for six great years."}
      answers: [false, true, true]
    - state: {input: "Eight years a member. Discount?", output: "We so appreciate your eight years of loyalty, but our holistic, best-in-class pricing paradigm doesn't allow one."}
      answers: [true, false, true]
