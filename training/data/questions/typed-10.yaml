# Model-written and model-labelled.
- language: en
  questions: ["Is the shop open on Sundays?", "Does it refuse cash?", "Does the text say it delivers?"]
  states:
    - {state: "Open seven days a week. Cards only. We deliver locally.", answers: [true, true, true]}
    - {state: "Open every day but Sunday. Cash welcome. No deliveries.", answers: [false, false, false]}
    - {state: "Weekends only, both days. Cash or card.", answers: [true, false, false]}
    - {state: "Monday to Friday. We don't take notes or coins, but we'll bring orders to your door.", answers: [false, true, true]}
- language: id
  questions:
    - {ask: "Sentimen pengunjung tempat wisata ini", options: {positif: "", negatif: "", netral: ""}}
    - "Apakah pengunjung menyebut soal biaya?"
  states:
    - {state: "pantainya sih cantik , tapi pungli di mana-mana , parkir 50 ribu . ogah balik", answers: [negatif, true]}
    - {state: "capek mendaki terbayar lunas , air terjunnya indah sekali", answers: [positif, false]}
    - {state: "tiket masuk 15 ribu , loket ada di gerbang selatan", answers: [netral, true]}
    - {state: "kumuh dan tidak terawat , sayang sekali", answers: [negatif, false]}
    - {state: "cuma bayar goceng anak-anak hepi seharian , recommended", answers: [positif, true]}
    - {state: "lokasinya sekitar 20 km dari pusat kota", answers: [netral, false]}
- language: en
  questions:
    - {ask: "What is the right decision under the policy?", options: {allow: "The conditions are met", deny: "A condition is broken", need_info: "A needed fact is missing"}}
  states:
    - {state: {policy: "Staff may accept gifts worth up to $50, but never cash.", request: "May I keep a $20 box of chocolates?"}, answers: [allow]}
    - {state: {policy: "Staff may accept gifts worth up to $50, but never cash.", request: "May I keep a $20 bill a client gave me?"}, answers: [deny]}
    - {state: {policy: "Staff may accept gifts worth up to $50, but never cash.", request: "May I keep a bottle of wine? No idea what it cost."}, answers: [need_info]}
    - {state: {policy: "Staff may accept gifts worth up to $50, but never cash.", request: "May I keep $300 concert tickets?"}, answers: [deny]}
    - {state: {policy: "Business class is allowed on flights over 8 hours.", request: "Business class for an 11-hour flight."}, answers: [allow]}
    - {state: {policy: "Business class is allowed on flights over 8 hours.", request: "Business class for my next flight."}, answers: [need_info]}
- language: id
  questions:
    - {ask: "Read the passage. Is the statement implied, contradicted, or neither?", options: {implied: "", contradicted: "", neither: ""}}
  states:
    - {state: {passage: "Masjid ini telah tiga kali direnovasi, tetapi keempat tiang kayu aslinya tetap dipertahankan.", statement: "Seluruh tiang asli masjid ini sudah diganti."}, answers: [contradicted]}
    - {state: {passage: "Masjid ini telah tiga kali direnovasi, tetapi keempat tiang kayu aslinya tetap dipertahankan.", statement: "Masjid ini direnovasi lebih dari sekali."}, answers: [implied]}
    - {state: {passage: "Masjid ini telah tiga kali direnovasi, tetapi keempat tiang kayu aslinya tetap dipertahankan.", statement: "Renovasinya tidak dibiayai pemerintah."}, answers: [neither]}
    - {state: {passage: "Satelit itu diluncurkan pada Maret 1996 dan berhenti berfungsi lima belas tahun kemudian.", statement: "Satelit itu sudah mati sebelum tahun 2000."}, answers: [contradicted]}
    - {state: {passage: "Satelit itu diluncurkan pada Maret 1996 dan berhenti berfungsi lima belas tahun kemudian.", statement: "Satelit itu berfungsi lebih dari satu dasawarsa."}, answers: [implied]}
    - {state: {passage: "Satelit itu diluncurkan pada Maret 1996 dan berhenti berfungsi lima belas tahun kemudian.", statement: "Satelit itu diluncurkan dari Guyana Prancis."}, answers: [neither]}
- language: en
  questions: ["Does the user want something earlier?", "Does the user want something later?", "Is it about an appointment?", "Is it about a payment?"]
  states:
    - {state: "any chance of bringing my haircut forward an hour", answers: [true, false, true, false]}
    - {state: "can I push this month's instalment back a week", answers: [false, true, false, true]}
    - {state: "postpone my check-up, and I'd like to pay for it afterwards", answers: [false, true, true, true]}
    - {state: "can the sofa be delivered sooner", answers: [true, false, false, false]}
- language: en
  questions:
    - {ask: "Score the player's opinion of the game.", levels: ["Awful", "Poor", "Middling", "Good", "Outstanding"]}
    - "Does the player report bugs or crashes?"
  states:
    - {state: "Crashed nine times, then ate my save. Uninstalling was the only fun part.", answers: [0, true]}
    - {state: "Gets repetitive fast. Bit of a letdown.", answers: [1, false]}
    - {state: "It's fine. Not good, not bad. Five out of ten.", answers: [2, false]}
    - {state: "Solid fun despite the odd glitch.", answers: [3, true]}
    - {state: "400 hours in, not one bug, best thing I've ever played.", answers: [4, false]}
- language: en
  questions: ["did queen isaude have children", "did she die on the throne", "was she born in the country she ruled"]
  states:
    - {state: "Isaude, born in Castile, ruled Navarre from 1302 until her death in 1331. Being childless, she was succeeded by a nephew.", answers: [false, true, false]}
    - {state: "Isaude, born in Navarre, ruled it from 1302 until her abdication in 1331. She was succeeded by her eldest son.", answers: [true, false, true]}
    - {state: "A native of Navarre, Isaude was still its queen when plague killed her. Her two daughters fought over the crown.", answers: [true, true, true]}
    - {state: "The French-born Isaude was deposed as queen of Navarre and died in exile, having never borne a child.", answers: [false, false, false]}
- language: en
  questions:
    - {ask: "Which skill should handle the utterance?", options: {weather: "", recipes: "", translation: "", navigation: "", out_of_scope: "None of the others"}}
  states:
    - {state: "how do you say 'it's raining' in Italian", answers: [translation]}
    - {state: "quickest way to the Italian restaurant", answers: [navigation]}
    - {state: "quickest way to cook aubergine", answers: [recipes]}
    - {state: "will I need a coat tonight", answers: [weather]}
    - {state: "how much is in my pension", answers: [out_of_scope]}
    - {state: "order me new printer ink", answers: [out_of_scope]}
- language: id
  questions: ["Apakah jawaban siswa sama maknanya dengan kunci?"]
  states:
    - {state: {kunci: "Rp1.500.000", jawaban: "satu setengah juta rupiah"}, answers: [true]}
    - {state: {kunci: "Rp1.500.000", jawaban: "Rp150.000"}, answers: [false]}
    - {state: {kunci: "Air menguap karena panas", jawaban: "Suhu tinggi mengubah air jadi uap"}, answers: [true]}
    - {state: {kunci: "Air menguap karena panas", jawaban: "Air membeku karena panas"}, answers: [false]}
    - {state: {kunci: "07.30", jawaban: "setengah delapan pagi"}, answers: [true]}
    - {state: {kunci: "07.30", jawaban: "setengah tujuh pagi"}, answers: [false]}
- language: id
  questions: ["Pembayaran setelah tanggal 10 kena denda, kecuali bagi pelanggan autodebit. Apakah pelanggan ini kena denda?", "Apakah pelanggan memakai autodebit?"]
  states:
    - {state: "Bayar tunai tanggal 14.", answers: [true, false]}
    - {state: "Bayar tunai tanggal 10.", answers: [false, false]}
    - {state: "Autodebit baru terpotong tanggal 14.", answers: [false, true]}
    - {state: {tanggal_bayar: 25, autodebit: false}, answers: [true, false]}
    - {state: {tanggal_bayar: 3, autodebit: true}, answers: [false, true]}
- language: en
  questions: ["Does this need immediate attention?", "Is the tone calm?"]
  states:
    - {state: "Just to let you know, water is pouring into the server room.", answers: [true, true]}
    - {state: "THE FONT CHANGED?!! WHO DID THIS?! UNBELIEVABLE!!", answers: [false, false]}
    - {state: "OMG HELP someone's draining our account RIGHT NOW", answers: [true, false]}
    - {state: "When you have a moment next month, could you tidy the wiki?", answers: [false, true]}
- language: id
  questions:
    - {ask: "Di kota mana penulis tinggal sekarang?", options: {Bandung: "", Medan: "", Denpasar: "", kota_lain: ""}}
  states:
    - {state: "Lahir di Medan, kuliah di Bandung, kini menetap di Denpasar.", answers: [Denpasar]}
    - {state: "Udah lima tahun ngekos di Bandung, kangen Medan.", answers: [Bandung]}
    - {state: "Baru pindah dari Denpasar ke Palu.", answers: [kota_lain]}
    - {state: "Rumah saya di Medan; minggu depan mau liburan ke Denpasar.", answers: [Medan]}
- language: en
  questions: ["Does the assistant claim an action that no tool call performed?", "Was any tool called?"]
  states:
    - {state: {tool_calls: [], assistant: "I've cancelled your order."}, answers: [true, false]}
    - {state: {tool_calls: ["cancel_order -> ok"], assistant: "I've cancelled your order."}, answers: [false, true]}
    - {state: {tool_calls: ["get_order -> shipped"], assistant: "I've issued your refund."}, answers: [true, true]}
    - {state: {tool_calls: [], assistant: "Shall I cancel it for you?"}, answers: [false, false]}
- language: id
  questions:
    - {ask: "Masukkan pengeluaran ini ke kategori yang tepat.", options: {makan: "", transportasi: "", tagihan_rumah: "", kesehatan: "", pendidikan: "", hiburan: "", sedekah: "", lain_lain: ""}}
    - "Apakah nominalnya lebih dari Rp100.000?"
  states:
    - {state: "ojek ke rumah sakit 18rb", answers: [transportasi, false]}
    - {state: "token listrik 200rb", answers: [tagihan_rumah, true]}
    - {state: "SPP Rp1.250.000", answers: [pendidikan, true]}
    - {state: "bakso di kantin kampus Rp15.000", answers: [makan, false]}
    - {state: "tambal gigi 0,4 juta", answers: [kesehatan, true]}
    - {state: "materai sepuluh ribu", answers: [lain_lain, false]}
- language: id
  questions: ["Apakah semua siswa lulus?", "Apakah ada siswa yang lulus?", "Apakah ada yang tidak lulus?"]
  states:
    - {state: "Dari 30 siswa, 28 lulus.", answers: [false, true, true]}
    - {state: "Tak seorang siswa pun gagal dalam ujian itu.", answers: [true, true, false]}
    - {state: "Tak seorang siswa pun lulus dalam ujian itu.", answers: [false, false, true]}
    - {state: "Semua lulus kecuali Joni.", answers: [false, true, true]}
    - {state: {peserta: 25, lulus: 25}, answers: [true, true, false]}
- language: en
  questions:
    - {ask: "How does the second sentence stand to the first?", options: {follows: "Entailment", open: "Neutral", clashes: "Contradiction"}}
  states:
    - {state: {sentence1: "Um, we used to go camping a lot, but not since the baby came.", sentence2: "We don't camp much these days."}, answers: [follows]}
    - {state: {sentence1: "Um, we used to go camping a lot, but not since the baby came.", sentence2: "We've never been camping."}, answers: [clashes]}
    - {state: {sentence1: "Um, we used to go camping a lot, but not since the baby came.", sentence2: "We sold our tent."}, answers: [open]}
    - {state: {sentence1: "The agency must publish its accounts every quarter.", sentence2: "Publishing accounts is optional for the agency."}, answers: [clashes]}
    - {state: {sentence1: "The agency must publish its accounts every quarter.", sentence2: "The agency has to report four times a year."}, answers: [follows]}
    - {state: {sentence1: "The agency must publish its accounts every quarter.", sentence2: "Few people read the agency's accounts."}, answers: [open]}
- language: en
  questions: ["Is this an automatic reply?", "Does it say when the person will be back?"]
  states:
    - {state: "Auto-reply: I'm out of the office until 9 May.", answers: [true, true]}
    - {state: "This mailbox is not monitored. Your message has been logged as #4471.", answers: [true, false]}
    - {state: "Ha, loved your cat photo, Ed! Popping out, back at 3.", answers: [false, true]}
    - {state: "Priya, I read your draft and page 2 needs work.", answers: [false, false]}
- language: id
  questions: ["Apakah tanaman itu asli Indonesia?", "Apakah buahnya aman dimakan mentah?", "Apakah tanaman itu berbuah sepanjang tahun?"]
  states:
    - {state: "Kemlaka biru didatangkan dari Brasil pada masa kolonial. Buahnya beracun kecuali direbus lebih dahulu. Tanaman ini berbuah tanpa mengenal musim.", answers: [false, false, true]}
    - {state: "Kemlaka biru merupakan tumbuhan endemik Maluku. Buahnya lazim disantap segar tanpa diolah. Panennya hanya pada Desember hingga Februari.", answers: [true, true, false]}
    - {state: "Berasal dari Sumatra dan kemudian dibawa ke Brasil, kemlaka biru berbuah setiap bulan. Buah mentahnya menyebabkan keracunan.", answers: [true, false, true]}
    - {state: "Walau banyak ditanam di Jawa, kemlaka biru berasal dari Afrika. Buahnya, yang muncul setahun sekali, bisa langsung dimakan dari pohon.", answers: [false, true, false]}
- language: en
  questions: ["Is this essay submission acceptable under the rules?", "Is it too long?"]
  states:
    - {state: {rules: "500 to 800 words, PDF only.", submission: {words: 650, file: "essay.pdf"}}, answers: [true, false]}
    - {state: {rules: "500 to 800 words, PDF only.", submission: {words: 650, file: "essay.docx"}}, answers: [false, false]}
    - {state: {rules: "500 to 800 words, PDF only.", submission: {words: 1020, file: "essay.pdf"}}, answers: [false, true]}
    - {state: {rules: "Up to 1,500 words, any format.", submission: {words: 1020, file: "essay.docx"}}, answers: [true, false]}
    - {state: {rules: "Up to 1,500 words, any format.", submission: {words: 1501, file: "essay.txt"}}, answers: [false, true]}
    - {state: {rules: "500 to 800 words, PDF only.", submission: {words: 800, file: "final.pdf"}}, answers: [true, false]}
- language: id
  questions: ["Is the customer asking about a promotion or discount?", "Is the customer saying that something failed?", "Apakah pelanggan bertanya tentang masa berlaku?"]
  states:
    - {state: "kode promonya kok ga bisa dipake", answers: [true, true, false]}
    - {state: "diskon 30% ini sampai kapan", answers: [true, false, true]}
    - {state: "Kartu anggota saya ditolak di kasir, memang berlakunya sampai kapan?", answers: [false, true, true]}
    - {state: "ada musala di lantai berapa", answers: [false, false, false]}
- language: en
  questions:
    - {ask: "Which way did the figure move?", options: {up: "", down: "", flat: ""}}
  states:
    - {state: "Unemployment eased to 4.1% from 4.6%.", answers: [down]}
    - {state: {last_month: 980, this_month: 1210}, answers: [up]}
    - {state: "Despite forecasts of a rise, the rate was left unchanged.", answers: [flat]}
    - {state: "Analysts expected a fall, but attendance climbed.", answers: [up]}
    - {state: {before: 3.5, after: 3.25}, answers: [down]}
- language: mixed
  questions: ["Ist der Kunde verärgert?", "Is a delay mentioned?"]
  states:
    - {state: "Schon wieder zwei Stunden Verspätung! Eine Frechheit!", answers: [true, true]}
    - {state: "Der Zug kam etwas später, aber kein Problem.", answers: [false, true]}
    - {state: "¡Qué vergüenza! Me cobraron el doble, estoy harto.", answers: [true, false]}
    - {state: "Bedankt, alles was prima.", answers: [false, false]}
- language: id
  questions:
    - {ask: "Seberapa besar minat calon pembeli?", levels: ["Tidak berminat", "Masih menimbang", "Siap membeli"]}
  states:
    - {state: "Fix ambil, minta nomor rekeningnya.", answers: [2]}
    - {state: "menarik sih, tanya istri dulu ya", answers: [1]}
    - {state: "Nggak dulu, tolong jangan hubungi lagi.", answers: [0]}
    - {state: "ga pake lama, bungkus dua", answers: [2]}
    - {state: "Produknya bagus, tapi saya sudah beli di tempat lain.", answers: [0]}
- language: en
  questions: ["Does the snippet contain the answer to the user's question?", "Is the snippet about the product the user asked about?"]
  states:
    - {state: {user: "Is the Aero 2 kettle cordless?", snippet: "The Aero 2 lifts off its base, with no cord attached."}, answers: [true, true]}
    - {state: {user: "Is the Aero 2 kettle cordless?", snippet: "The Aero 2 holds 1.7 litres."}, answers: [false, true]}
    - {state: {user: "Is the Aero 2 kettle cordless?", snippet: "The Brio vacuum is cordless."}, answers: [false, false]}
    - {state: {user: "How heavy is the Brio vacuum?", snippet: "Brio: 2.4 kg, 40 minutes' run time."}, answers: [true, true]}
    - {state: {user: "How heavy is the Brio vacuum?", snippet: "The Aero 2 weighs 900 g."}, answers: [false, false]}
- language: en
  questions:
    - {ask: "Who is to blame, according to the writer?", options: {seller: "", courier: "", writer: "The writer themself", nobody: ""}}
  states:
    - {state: "Well packed by the shop, then the driver hurled it over my gate.", answers: [courier]}
    - {state: "My own fault, I typed the wrong postcode.", answers: [writer]}
    - {state: "Don't blame the courier: the shop put the wrong thing in the box.", answers: [seller]}
    - {state: "A snowstorm held it up. No one could have helped that.", answers: [nobody]}
