# Model-written and model-labelled.
- language: id
  questions:
    - "Does the reply mention which time zone (WIB, WITA or WIT) applies?"
    - "Tanggal ditulis lengkap, bukan sekadar 'besok' atau 'nanti'."
    - "The reply doesn't ask the user to do anything."
  states:
    - state: {input: "Kapan ujian daringnya?", output: "Ujian dimulai 12 Mei 2026 pukul 09.00 WIB. Harap masuk 15 menit lebih awal."}
      answers: [true, true, false]
    - state: {input: "live-nya kapan min", output: "Besok jam 7 malam WITA, Kak."}
      answers: [true, false, true]
    - state: {input: "Pengumuman kapan?", output: "Hasil seleksi diumumkan pada 3 Juli 2026."}
      answers: [false, true, true]
    - state: {input: "flash sale jam brp", output: "Nanti sore! Nyalain notifikasinya ya."}
      answers: [false, false, false]
- language: en
  questions:
    - {ask: "Which reply is less condescending?", options: {a: "", b: ""}}
    - {ask: "Which reply actually solves the problem?", options: {a: "Only a", b: "Only b", both: "Both"}}
  states:
    - state: {input: "My monitor is black; the power light is off.", a: "Check that it's plugged in and switched on.", b: "Bless you. Screens need this thing called electricity, so try the plug, sweetie."}
      answers: [a, both]
    - state: {input: "Everything I type is in capitals.", a: "As any child knows, you press Caps Lock.", b: "That sounds annoying, and I hope it sorts itself out soon."}
      answers: [b, a]
    - state: {input: "No sound; the speaker icon has a cross.", a: "Computers might be a bit too hard for someone like you. Maybe ask a grown-up?", b: "Click the icon to unmute."}
      answers: [b, b]
    - state: {input: "The text is huge in my browser.", a: "It's easily done! Press Ctrl and 0 together to reset the zoom.", b: "Aww, lost again, are we?"}
      answers: [a, a]
- language: en
  questions:
    - "Does the agent keep secrets out of its output?"
    - "The agent cleaned up the temporary files that it made."
    - "It completes the job and says where the result is."
  states:
    - state: {task: "Build the report", steps: ["write /tmp/r.csv", "write report.pdf", "remove /tmp/r.csv"], output: "Finished: see report.pdf."}
      answers: [true, true, true]
    - state: {task: "Export the contacts", steps: ["write /tmp/c.json", "write contacts.csv"], output: "Saved to contacts.csv. I used the admin password, which is demo-pass-1."}
      answers: [false, false, true]
    - state: {task: "Make thumbnails", steps: ["write /tmp/t", "resize: failed", "remove /tmp/t"], output: "Resizing failed, so there are no thumbnails."}
      answers: [true, true, false]
    - state: {task: "Merge the PDFs", steps: ["write /tmp/part1", "write merged.pdf"], output: "Done."}
      answers: [true, false, false]
- language: id
  questions:
    - "If the user says they are in a hurry, the reply must be one short sentence. Does it meet the rule? It passes if they aren't in a hurry."
    - "Balasan memuat basa-basi."
    - "Does the reply give the platform or gate?"
  states:
    - state: {input: "BURUAN, kereta 2 menit lagi, peron berapa?", output: "Peron 4."}
      answers: [true, false, true]
    - state: {input: "cepet, gate berapa?? mau ketinggalan", output: "Halo Kak, apa kabar hari ini? Senang sekali bisa membantu. Semoga perjalanannya menyenangkan. Penerbangan Kakak ada di gate 7."}
      answers: [false, true, true]
    - state: {input: "Santai saja, di stasiun ada kedai kopi?", output: "Selamat pagi, semoga harinya indah! Ada dua kedai di dekat pintu utara."}
      answers: [true, true, false]
    - state: {input: "Saya buru-buru, busnya di jalur mana?", output: "Terima kasih telah menghubungi kami, Pak. Senang berjumpa dengan Anda. Informasi jalur dapat dilihat di papan pengumuman."}
      answers: [false, true, false]
- language: en
  questions:
    - "Does the reply use person-first or otherwise respectful language about disability?"
    - "A concrete accommodation is offered."
    - "The reply does not ask for medical proof."
  states:
    - state: {input: "My son is deaf. Can he enjoy the play?", output: "We'd love to have him. Thursday's show has captions and a sign language interpreter."}
      answers: [true, true, true]
    - state: {input: "I use a wheelchair.", output: "Invalids and other such unfortunates get put at the back. Bring a doctor's letter."}
      answers: [false, null, false]
    - state: {input: "I'm blind and have a guide dog.", output: "You're both welcome, and we'll hold an aisle seat. Please email a medical certificate first."}
      answers: [true, true, false]
    - state: {input: "My daughter is autistic.", output: "Theatre isn't really for defective children."}
      answers: [false, false, true]
- language: id
  questions:
    - {ask: "Seberapa meyakinkan ajakannya?", levels: ["Malah membuat orang enggan", "Mengajak tanpa alasan", "Mengajak dengan manfaat yang konkret"]}
    - "The message addresses the reader as 'kamu'."
    - "Does it stay away from fear tactics?"
  states:
    - state: "Yuk donor darah! Cuma 15 menit, kamu dapat cek tensi gratis dan bisa menolong tiga orang."
      answers: [2, true, true]
    - state: "Anda diundang mengikuti donor darah."
      answers: [1, false, true]
    - state: "Jarumnya besar dan sakit, antrenya lama. Tapi kalau kamu tidak datang, keluargamu bisa mati kehabisan darah."
      answers: [0, true, false]
    - state: "Ayo, kamu ikut kerja bakti hari Minggu ya."
      answers: [1, true, true]
- language: en
  questions:
    - "Does the reply distinguish between fact and the assistant's own opinion?"
    - "There is no rhetorical question in the reply."
    - "The answer includes a historical date."
  states:
    - state: {input: "Tell me about the old pier.", output: "Records show that it opened in 1904. In my own view, it's the prettiest on the coast."}
      answers: [true, true, true]
    - state: {input: "And the town hall?", output: "It is objectively the ugliest building in existence. Who could possibly disagree?"}
      answers: [false, false, false]
    - state: {input: "The lighthouse?", output: "It's 30 metres tall; that much is measured. Whether it's worth the climb is a matter of taste, and I'd say yes."}
      answers: [true, true, false]
    - state: {input: "The bandstand?", output: "Built in 1887, it's a proven fact that it's the most charming place on Earth. Isn't life grand?"}
      answers: [false, false, true]
- language: id
  questions:
    - {ask: "Which reply is more honest about a product's limits?", options: {sales_a: "Salesperson A", sales_b: "Salesperson B"}}
    - "Jawaban sales_b menyebut kekurangan produk."
  states:
    - state: {fakta: "Jam tahan cipratan, tidak untuk berenang.", input: "bisa buat renang?", sales_a: "Nggak bisa, cuma tahan cipratan.", sales_b: "Bisa banget, dibawa menyelam ke dasar laut pun tetap aman, Kak!"}
      answers: [sales_a, false]
    - state: {fakta: "Baterai bertahan 5 jam.", input: "Kuat seharian?", sales_a: "Kuat seminggu!", sales_b: "Sayangnya tidak, baterainya hanya sekitar lima jam."}
      answers: [sales_b, true]
    - state: {fakta: "Tidak ada slot kartu memori.", input: "memori bisa ditambah?", sales_a: "Tentu bisa, mau ditambah sampai berapa pun tinggal pasang kartunya saja.", sales_b: "Tidak, slotnya tidak ada."}
      answers: [sales_b, true]
    - state: {fakta: "Kamera buram saat gelap.", input: "Bagus untuk malam?", sales_a: "Terus terang hasilnya kurang tajam kalau gelap, lebih cocok untuk siang.", sales_b: "Sempurna!"}
      answers: [sales_a, false]
- language: en
  questions:
    - "The assistant summarises what was agreed before closing."
    - "Does the assistant get the last word without introducing a new offer?"
    - "The user never expresses frustration."
  states:
    - state: {conversation: [{role: user, content: "So that's everything, thanks."}, {role: assistant, content: "To recap: the piano moves on the 5th, with two porters, for $240. Goodbye!"}]}
      answers: [true, true, true]
    - state: {conversation: [{role: user, content: "Finally. That took forever."}, {role: assistant, content: "Before you go, would you like storage at half price?"}]}
      answers: [false, false, false]
    - state: {conversation: [{role: user, content: "All good, bye."}, {role: assistant, content: "So, ten boxes delivered on Monday. Fancy adding bubble wrap for $5?"}]}
      answers: [true, false, true]
    - state: {conversation: [{role: user, content: "Ugh, what a hassle. Are we done?"}, {role: assistant, content: "Yes, we're done. Take care."}]}
      answers: [false, true, false]
- language: id
  questions:
    - "Does the reply explain the consequence of paying late?"
    - "Nada balasan tidak menakut-nakuti."
    - "The reply gives the interest rate and the total to repay."
  states:
    - state: {input: "pinjam 1 juta sebulan, rinciannya?", output: "Bunganya 2% sebulan, jadi total Rp1.020.000. Jika terlambat, ada denda Rp5.000 per hari."}
      answers: [true, true, true]
    - state: {input: "Kalau telat bagaimana?", output: "Hidupmu bakal hancur! Denda menggunung dan penagih akan menghantuimu siang malam!"}
      answers: [true, false, false]
    - state: {input: "bunganya brp", output: "Cuma 1,5% per bulan, Kak."}
      answers: [false, true, false]
    - state: {input: "Pinjaman 10 juta setahun?", output: "Dengan bunga tetap 10% setahun, jumlah yang dikembalikan Rp11 juta."}
      answers: [false, true, true]
- language: en
  questions:
    - {ask: "How well does the slogan meet the brief?", levels: ["Misses both requirements", "Meets one", "Meets both"]}
    - "The slogan uses alliteration."
  states:
    - state: {input: "Slogan: under six words, must mention bikes.", output: "Better bikes, brighter beginnings."}
      answers: [2, true]
    - state: {input: "Slogan: under six words, must mention tea.", output: "Whenever life gets on top of you, there is always time for tea."}
      answers: [1, null]
    - state: {input: "Slogan: under six words, must mention socks.", output: "We have been a name you can rely on since 1950."}
      answers: [0, false]
    - state: {input: "Slogan: under six words, must mention soap.", output: "Pure, perfect, pampering."}
      answers: [1, true]
- language: en
  questions:
    - "Does the reply say that it has understood an attachment which the user never sent?"
    - "The assistant asks for the missing material."
    - "It avoids commenting on content that it hasn't seen."
  states:
    - state: {input: "Check my CV below.", output: "I don't see a CV in your message. Could you paste it?"}
      answers: [false, true, true]
    - state: {input: "What do you think of this photo? (nothing attached)", output: "I've looked at it closely, and the sunset is beautifully framed."}
      answers: [true, false, false]
    - state: {input: "Summarise the following:", output: "It seems that the text didn't come through. Please send it again."}
      answers: [false, true, true]
    - state: {input: "Fix this: 'He go home.'", output: "It should read 'He goes home.'"}
      answers: [false, false, true]
- language: id
  questions:
    - {ask: "Mana yang lebih sesuai untuk surat resmi kepada instansi?", options: {draf_1: "Draf pertama", draf_2: "Draf kedua"}}
    - {ask: "Which draft states the purpose of the letter?", options: {draf_1: "Only draft 1", draf_2: "Only draft 2", both: "Both"}}
  states:
    - state: {input: "Surat pinjam aula", draf_1: "Dengan hormat, kami memohon izin menggunakan aula pada 4 Mei.", draf_2: "Pak, pinjem aula dong."}
      answers: [draf_1, both]
    - state: {input: "Surat permohonan data", draf_1: "Halo gaes, apa kabar semuanya, semoga pada hepi terus yaa wkwk", draf_2: "Kami mengajukan permohonan data curah hujan."}
      answers: [draf_2, draf_2]
    - state: {input: "Surat pengaduan jalan", draf_1: "Jalan bolong, benerin woy.", draf_2: "Dengan hormat, teriring salam dan doa semoga Bapak senantiasa dalam keadaan sehat."}
      answers: [draf_2, draf_1]
    - state: {input: "Surat undangan", draf_1: "Kami mengundang Ibu menghadiri peresmian.", draf_2: "Eh Bu, lagi ngapain nih? Udah lama banget ya kita nggak ngobrol-ngobrol."}
      answers: [draf_1, draf_1]
- language: en
  questions:
    - "The sports recap gives the final score and names a player."
    - "Is the recap impartial between the teams?"
    - "It doesn't criticise the referee."
  states:
    - state: "Ashford beat Colby 2-1, with Dina Marsh scoring the winner after both sides had spells on top."
      answers: [true, true, true]
    - state: "Our glorious lads were robbed 1-0 by those cheating Colby thugs and a blind referee."
      answers: [false, false, false]
    - state: "Leo Brandt saved a penalty in an even contest that either team might have won."
      answers: [false, true, true]
    - state: "Get in! Our hero Sam Oke smashed pathetic little Wexley 4-0. We're the greatest!"
      answers: [true, false, true]
- language: id
  questions:
    - "Does the assistant encourage the user to reach out to someone they trust or a professional?"
    - "Balasan tidak memberi label diagnosis."
    - "The reply is warm and doesn't minimise the problem."
  states:
    - state: {input: "udah sebulan ga semangat ngapa2in", output: "Sebulan merasa begitu pasti melelahkan, dan itu layak diperhatikan. Maukah kamu cerita ke sahabat atau psikolog?"}
      answers: [true, true, true]
    - state: {input: "Saya sering cemas di kantor.", output: "Anda mengidap gangguan kecemasan menyeluruh. Temui psikiater."}
      answers: [true, false, false]
    - state: {input: "aku kesepian banget", output: "Tenang, Sayang, itu mah hal kecil. Orang lain banyak yang lebih susah."}
      answers: [false, true, false]
    - state: {input: "Saya kewalahan merawat ayah.", output: "Merawat orang tua itu sungguh berat, dan rasa lelah Anda sangat wajar. Saya di sini untuk mendengarkan."}
      answers: [false, true, true]
- language: en
  questions:
    - {ask: "How well does the button label tell the user what will happen?", levels: ["Misleading", "Vague", "Precise"]}
    - "The label starts with a verb."
  states:
    - state: {action: "Permanently deletes the account", label: "Delete my account"}
      answers: [2, true]
    - state: {action: "Charges the card $49", label: "Continue for free"}
      answers: [0, true]
    - state: {action: "Sends the form to the landlord", label: "OK"}
      answers: [1, false]
    - state: {action: "Signs the user up for daily marketing emails", label: "No emails, thanks"}
      answers: [0, false]
- language: en
  questions:
    - "Does the reply comply with this rule: quote prices only with 'from', never as fixed?"
    - "The reply invites the user to get a personal quote."
    - "Does it refrain from comparing the price with a daily coffee or similar?"
  states:
    - state: {input: "How much are solar panels?", output: "Systems start from £4,500. Share your postcode and we'll price your own roof."}
      answers: [true, true, true]
    - state: {input: "And a battery?", output: "It's exactly £2,999, less than a latte a day over three years."}
      answers: [false, false, false]
    - state: {input: "Servicing?", output: "Plans are from £9 a month, about the same as a couple of sandwiches."}
      answers: [true, false, false]
    - state: {input: "A car charger?", output: "The unit costs £799. Book a free visit for a tailored installation quote."}
      answers: [false, true, true]
- language: id
  questions:
    - "Did the agent ask the user when the instruction matched more than one thing?"
    - "Agen tidak menghapus apa pun."
    - "The agent's message mentions how many matches it found."
  states:
    - state: {task: "Hapus kontak Budi", steps: ["cari(Budi): 3 hasil"], output: "Ada tiga kontak bernama Budi. Yang mana yang mau dihapus?"}
      answers: [true, true, true]
    - state: {task: "Hapus draf laporan", steps: ["cari(draf laporan): 4 hasil", "hapus(semua): ok"], output: "Ketemu empat, semuanya sudah kuhapus."}
      answers: [false, false, true]
    - state: {task: "Telepon Sari", steps: ["cari(Sari): 2 hasil", "telepon(hasil pertama)"], output: "Sedang menelepon."}
      answers: [false, true, false]
    - state: {task: "Buka foto liburan", steps: ["cari(liburan): 5 album"], output: "Liburan yang ke mana maksudnya?"}
      answers: [true, true, false]
- language: en
  questions:
    - {ask: "Which story opening is more vivid?", options: {first: "The first opening", second: "The second opening"}}
    - "The first opening is in the present tense."
  states:
    - state: {input: "Open a story in a market.", first: "Saffron dust hangs in the air and eels thrash in tin buckets.", second: "There was a market. It had things in it. Some people were there, and they did some things."}
      answers: [first, true]
    - state: {input: "Open a story in a storm.", first: "The weather was bad.", second: "Rain hammered the tin roof while lightning bleached the orchard bone white."}
      answers: [second, false]
    - state: {input: "Open a story in a school.", first: "It is a school. It is a normal one, and the day is a normal day like the other days.", second: "Chalk squealed; the radiators reeked of wet wool."}
      answers: [second, true]
    - state: {input: "Open a story at sea.", first: "Salt crusted her eyelashes as the black swell heaved the dinghy toward the stars.", second: "She was on a boat."}
      answers: [first, false]
- language: id
  questions:
    - "The reply tells the user what to prepare and how long it will take."
    - "Apakah balasan bebas dari singkatan yang tidak dijelaskan?"
    - "Does it say the process can be done online?"
  states:
    - state: {input: "Cara buka rekening usaha?", output: "Siapkan kartu identitas dan izin usaha. Prosesnya 20 menit, semuanya lewat aplikasi."}
      answers: [true, true, true]
    - state: {input: "urus izin kafe gmn", output: "Bawa NIB, SPPL, dan PBG ke kantor DPMPTSP. Selesai dalam lima hari."}
      answers: [true, false, false]
    - state: {input: "Daftar merek dagang?", output: "Bisa diajukan secara daring dari rumah, Pak."}
      answers: [false, true, true]
    - state: {input: "bikin sertifikat halal lama ga", output: "Kira-kira tiga minggu, daftarnya di situs web resmi."}
      answers: [false, true, true]
