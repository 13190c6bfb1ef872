# Model-written and model-labelled.
- language: id
  questions: ["Apakah acaranya gratis?", "Apakah acaranya diadakan secara daring?", "Apakah peserta tidak perlu mendaftar?"]
  states:
    - {state: "Webinar tanpa dipungut biaya. Wajib registrasi dulu.", answers: [true, true, false]}
    - {state: "Pasar seni di balai kota, tiket Rp10.000. Langsung datang, tanpa pendaftaran.", answers: [false, false, true]}
    - {state: "Senam bareng di lapangan, gratis, ga usah daftar!", answers: [true, false, true]}
    - {state: "Kelas online Rp99.000, bonus e-book gratis. Daftar paling lambat Jumat.", answers: [false, true, false]}
- language: en
  questions:
    - {ask: "How much did the reviewer enjoy the album?", levels: ["Hated it", "Didn't care for it", "Indifferent", "Liked it", "Adored it"]}
  states:
    - {state: "Sounds like a fax machine being murdered. I envy the fax machine.", answers: [0]}
    - {state: "Competent, but the tunes mostly stayed home.", answers: [1]}
    - {state: "I can take it or leave it.", answers: [2]}
    - {state: "Not half bad; several songs stuck with me.", answers: [3]}
    - {state: "Bury me with this record. Every second is gold.", answers: [4]}
- language: en
  questions: ["Should access be granted?", "Should access be denied?"]
  states:
    - {state: {policy: "Only owners and admins may delete a project, and never one that is archived.", request: {role: "admin", action: "delete", archived: false}}, answers: [true, false]}
    - {state: {policy: "Only owners and admins may delete a project, and never one that is archived.", request: {role: "owner", action: "delete", archived: true}}, answers: [false, true]}
    - {state: {policy: "Only owners and admins may delete a project, and never one that is archived.", request: {role: "member", action: "delete", archived: false}}, answers: [false, true]}
    - {state: {policy: "Anyone except guests may delete a project.", request: {role: "member", action: "delete"}}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Apakah kesimpulan itu didukung bacaan?", options: {didukung: "", dibantah: "", tidak_cukup_informasi: ""}}
  states:
    - {state: {bacaan: "Perjanjian itu ditandatangani di Banten pada 1684 dan mengakhiri perang yang berlangsung empat tahun.", kesimpulan: "Sebelum perjanjian itu terjadi peperangan."}, answers: [didukung]}
    - {state: {bacaan: "Perjanjian itu ditandatangani di Banten pada 1684 dan mengakhiri perang yang berlangsung empat tahun.", kesimpulan: "Perang itu hanya berlangsung beberapa hari."}, answers: [dibantah]}
    - {state: {bacaan: "Perjanjian itu ditandatangani di Banten pada 1684 dan mengakhiri perang yang berlangsung empat tahun.", kesimpulan: "Perjanjian itu terdiri atas sepuluh pasal."}, answers: [tidak_cukup_informasi]}
    - {state: {bacaan: "Semua kecamatan di kabupaten ini, kecuali Talawi, berbatasan dengan laut.", kesimpulan: "Talawi berbatasan dengan laut."}, answers: [dibantah]}
    - {state: {bacaan: "Semua kecamatan di kabupaten ini, kecuali Talawi, berbatasan dengan laut.", kesimpulan: "Kabupaten ini memiliki wilayah pesisir."}, answers: [didukung]}
    - {state: {bacaan: "Semua kecamatan di kabupaten ini, kecuali Talawi, berbatasan dengan laut.", kesimpulan: "Talawi adalah kecamatan terkecil."}, answers: [tidak_cukup_informasi]}
- language: en
  questions: ["Is the user reporting something lost or stolen?", "Is the user talking about a card?", "Does the user want something blocked?", "Is the user abroad?"]
  states:
    - {state: "someone nicked my card here overseas, freeze it", answers: [true, true, true, true]}
    - {state: "found my card again, please unblock it", answers: [false, true, false, false]}
    - {state: "I've mislaid my chequebook", answers: [true, false, false, false]}
    - {state: "I'm out of the country, block all gambling payments from my account", answers: [false, false, true, true]}
- language: id
  questions:
    - {ask: "Penilaian pembeli terhadap pengiriman?", options: {positif: "", negatif: "", tidak_dibahas: ""}}
    - {ask: "Penilaian pembeli terhadap barangnya?", options: {positif: "", negatif: "", tidak_dibahas: ""}}
  states:
    - {state: "Sampainya kilat, tapi jahitannya amburadul.", answers: [positif, negatif]}
    - {state: "tasnya cakep bgt, sayang kurirnya lelet", answers: [negatif, positif]}
    - {state: "Bahan adem, nyaman dipakai.", answers: [tidak_dibahas, positif]}
    - {state: "dua minggu baru nyampe, kelamaan. belum dibuka", answers: [negatif, tidak_dibahas]}
    - {state: "Ritsletingnya langsung jebol.", answers: [tidak_dibahas, negatif]}
- language: en
  questions: ["Is the disease contagious between people?", "Is there a vaccine for it?", "Is it usually fatal?"]
  states:
    - {state: "Dorran fever is spread by tick bites and cannot pass from person to person. Most patients recover within a fortnight. A vaccine has been available since 2004.", answers: [false, true, false]}
    - {state: "Dorran fever is spread by the coughs of those infected. Most patients die within a fortnight. Attempts to develop a vaccine have failed.", answers: [true, false, true]}
    - {state: "Dorran fever passes readily among schoolchildren but is rarely deadly. Two doses of vaccine give lifelong protection.", answers: [true, true, false]}
    - {state: "Caught only from contaminated soil, Dorran fever kills four in five of those infected. A vaccine remains years away.", answers: [false, false, true]}
- language: en
  questions:
    - {ask: "Identify the intent.", options: {play_music: "Start audio", pause: "Stop playback for now", next_track: "Skip", volume: "Louder or quieter", identify_song: "Name what is playing", add_to_playlist: "Save a song"}}
  states:
    - {state: "who sings this", answers: [identify_song]}
    - {state: "ugh not this one, move on", answers: [next_track]}
    - {state: "I can barely hear it", answers: [volume]}
    - {state: "put on my running playlist", answers: [play_music]}
    - {state: "put this on my running playlist", answers: [add_to_playlist]}
    - {state: "hold it there, phone's ringing", answers: [pause]}
- language: en
  questions: ["Is the answer evasive?", "Does the answer say yes?"]
  states:
    - {state: {q: "Will there be layoffs?", a: "We're always exploring ways to position ourselves for success."}, answers: [true, false]}
    - {state: {q: "Will there be layoffs?", a: "I'm afraid so, about forty."}, answers: [false, true]}
    - {state: {q: "Will there be layoffs?", a: "None."}, answers: [false, false]}
    - {state: {q: "Did you read the report?", a: "Cover to cover."}, answers: [false, true]}
    - {state: {q: "Did you read the report?", a: "Well, there are many reports, aren't there?"}, answers: [true, false]}
- language: id
  questions: ["Apakah tamu ini diperbolehkan?", "Apakah tata tertib kos dilanggar?"]
  states:
    - {state: {tata_tertib: "Tamu harus pulang paling lambat pukul 22.00. Hanya orang tua yang boleh menginap.", kejadian: "Teman berkunjung sampai jam 9 malam."}, answers: [true, false]}
    - {state: {tata_tertib: "Tamu harus pulang paling lambat pukul 22.00. Hanya orang tua yang boleh menginap.", kejadian: "Teman berkunjung sampai jam 11 malam."}, answers: [false, true]}
    - {state: {tata_tertib: "Tamu harus pulang paling lambat pukul 22.00. Hanya orang tua yang boleh menginap.", kejadian: "Ibu kandung penghuni bermalam."}, answers: [true, false]}
    - {state: {tata_tertib: "Tamu harus pulang paling lambat pukul 22.00. Hanya orang tua yang boleh menginap.", kejadian: "Sepupu penghuni bermalam."}, answers: [false, true]}
- language: en
  questions:
    - {ask: "How serious was the workplace incident?", levels: ["Near miss, nobody hurt", "Minor, first aid only", "Serious, hospital treatment"]}
    - "Was a vehicle involved?"
  states:
    - {state: "A forklift came within inches of a picker. No contact.", answers: [0, true]}
    - {state: "Cut finger on a box; plaster applied, back at work.", answers: [1, false]}
    - {state: "Fell off a ladder, admitted for surgery on a broken hip.", answers: [2, false]}
    - {state: "Reversing van struck a loader, who was taken to A&E.", answers: [2, true]}
    - {state: "A huge shelf crashed down in an empty aisle.", answers: [0, false]}
- language: en
  questions:
    - {ask: "What is the ticket's current status?", options: {open: "", waiting: "Waiting for the customer", closed: ""}}
    - "Is it unassigned?"
  states:
    - {state: {status: "closed", previous_status: "open", assignee: "Lena"}, answers: [closed, false]}
    - {state: {status: "open", title: "Shop shown as closed", assignee: null}, answers: [open, true]}
    - {state: "Closed on Monday, reopened today. Omar has it.", answers: [open, false]}
    - {state: "Nobody owns this one. On hold until the customer sends logs.", answers: [waiting, true]}
- language: id
  questions: ["Apakah asisten perlu bertanya dulu karena informasinya kurang?", "Apakah pengguna menyebut kota tujuan?"]
  states:
    - {state: {alat: "cari_tiket(asal, tujuan, tanggal)", pengguna: "Tiket Jogja ke Malang 12 Mei."}, answers: [false, true]}
    - {state: {alat: "cari_tiket(asal, tujuan, tanggal)", pengguna: "cariin tiket ke Malang"}, answers: [true, true]}
    - {state: {alat: "cari_tiket(asal, tujuan, tanggal)", pengguna: "Berangkat dari Solo 3 Juni."}, answers: [true, false]}
    - {state: {alat: "cek_pesanan(kode)", pengguna: "cek pesanan kode KX41"}, answers: [false, false]}
- language: en
  questions: ["Is the text about sport?", "Is the text about money?"]
  states:
    - {state: "The club paid a record £40m for the winger.", answers: [true, true]}
    - {state: "Mortgage rates jumped again, a real own goal for the bank.", answers: [false, true]}
    - {state: "She served three aces to take the set.", answers: [true, false]}
    - {state: "Crickets chirp faster on warm nights.", answers: [false, false]}
- language: id
  questions: ["apakah waduk itu menghasilkan listrik", "apakah ada warga yang dipindahkan", "apakah pembangunannya selesai tepat waktu"]
  states:
    - {state: "Waduk Cisarana rampung pada 1996, tiga tahun lewat dari jadwal. Sebanyak 4.000 keluarga direlokasi. Turbinnya memasok 80 MW ke jaringan Jawa.", answers: [true, true, false]}
    - {state: "Waduk Cisarana rampung pada 1996 sesuai jadwal. Lembah yang digenangi tidak berpenghuni. Waduk ini semata-mata untuk irigasi.", answers: [false, false, true]}
    - {state: "PLTA di Waduk Cisarana beroperasi sejak bendungan itu selesai, tepat pada tanggal yang ditargetkan. Tak satu pun penduduk harus pindah.", answers: [true, false, true]}
    - {state: "Pemindahan lima desa membuat proyek Waduk Cisarana molor bertahun-tahun. Rencana pembangkit listriknya dibatalkan.", answers: [false, true, false]}
- language: en
  questions:
    - {ask: "Assume the fact. How likely is the guess?", levels: ["Certainly false", "Cannot tell", "Certainly true"]}
  states:
    - {state: {fact: "Noor is the eldest of three sisters.", guess: "Noor is an only child."}, answers: [0]}
    - {state: {fact: "Noor is the eldest of three sisters.", guess: "Noor is the tallest of them."}, answers: [1]}
    - {state: {fact: "Noor is the eldest of three sisters.", guess: "Noor has a younger sibling."}, answers: [2]}
    - {state: {fact: "The ship sank on its maiden voyage.", guess: "The ship did not finish its first trip."}, answers: [2]}
    - {state: {fact: "The ship sank on its maiden voyage.", guess: "No one survived."}, answers: [1]}
    - {state: {fact: "The ship sank on its maiden voyage.", guess: "The ship never left dry dock."}, answers: [0]}
- language: id
  questions: ["Apakah pengguna ingin berhenti berlangganan?", "Is the user asking to upgrade?", "Apakah pengguna menyebut alasannya?"]
  states:
    - {state: "stop langganan dong, kemahalan", answers: [true, false, true]}
    - {state: "naikin ke paket premium ya", answers: [false, true, false]}
    - {state: "Bukan mau berhenti, justru mau paket yang lebih tinggi karena kuotanya kurang.", answers: [false, true, true]}
    - {state: "unsub", answers: [true, false, false]}
- language: en
  questions: ["Orders over $75 ship free, except furniture. Does this order ship free?", "Is the order for furniture?"]
  states:
    - {state: "Two jumpers, $110 in all.", answers: [true, false]}
    - {state: "An oak wardrobe, $640.", answers: [false, true]}
    - {state: "Trainers, $74.99.", answers: [false, false]}
    - {state: "A book about furniture, $82.", answers: [true, false]}
    - {state: "A stool, $30.", answers: [false, true]}
    - {state: "Three candles at $30 each.", answers: [true, false]}
- language: id
  questions:
    - {ask: "Apa fungsi kalimat ini?", options: {bertanya: "", menyuruh: "", berterima_kasih: "", meminta_maaf: "", berpamitan: "", memberi_tahu: ""}}
  states:
    - {state: "tutup pintunya, nyamuk masuk", answers: [menyuruh]}
    - {state: "sori banget gue lupa bales", answers: [meminta_maaf]}
    - {state: "cabut duluan ya gaes", answers: [berpamitan]}
    - {state: "yang jaga loket siapa hari ini", answers: [bertanya]}
    - {state: "Paman tiba tadi malam.", answers: [memberi_tahu]}
    - {state: "tengkyu traktirannya", answers: [berterima_kasih]}
- language: en
  questions:
    - {ask: "Which document answers the question?", options: {doc_1: "", doc_2: "", neither: ""}}
  states:
    - {state: {question: "What's the wifi password?", doc_1: "Checkout is at 11.", doc_2: "Join GuestNet using maple42."}, answers: [doc_2]}
    - {state: {question: "When must I leave the room?", doc_1: "Checkout is at 11.", doc_2: "Join GuestNet using maple42."}, answers: [doc_1]}
    - {state: {question: "When is check-in?", doc_1: "Checkout is at 11.", doc_2: "Join GuestNet using maple42."}, answers: [neither]}
    - {state: {question: "Can I freeze the sauce?", doc_1: "It keeps three months in the freezer.", doc_2: "The sauce goes well with fish."}, answers: [doc_1]}
- language: en
  questions: ["Did Paulo call Grace?", "Did the call take place in the morning?", "Is a reason for the call given?"]
  states:
    - {state: "Paulo rang Grace at 9 am to ask about the keys.", answers: [true, true, true]}
    - {state: "Grace rang Paulo at 9 pm.", answers: [false, false, false]}
    - {state: "Grace got a call from Paulo late in the evening because he was lost.", answers: [true, false, true]}
    - {state: "Paulo was phoned by Grace this morning.", answers: [false, true, false]}
- language: id
  questions:
    - {ask: "Tingkat kepuasan peserta kursus?", levels: ["Tidak puas", "Netral", "Puas"]}
    - "Apakah peserta memberi saran?"
  states:
    - {state: "Materinya daging semua! Kalau bisa, tambah sesi praktik.", answers: [2, true]}
    - {state: "buang-buang waktu, mentornya cuma baca slide", answers: [0, false]}
    - {state: "Saya ikut kelas hari Sabtu.", answers: [1, false]}
    - {state: "Mengecewakan. Sebaiknya pengajarnya diganti.", answers: [0, true]}
    - {state: "ga rugi ikut, langsung kepake di kerjaan", answers: [2, false]}
- language: en
  questions: ["Does the command modify or delete data?", "Does it involve the users table?"]
  states:
    - {state: "SELECT name FROM users WHERE deleted = false", answers: [false, true]}
    - {state: "DELETE FROM sessions WHERE age > 30", answers: [true, false]}
    - {state: "UPDATE users SET plan = 'pro' WHERE id = 7", answers: [true, true]}
    - {state: "SELECT count(*) FROM updates", answers: [false, false]}
- language: en
  questions:
    - {ask: "Under-5s go free, ages 5 to 17 pay the child fare, 65 and over pay the senior fare, and everyone else pays the adult fare. Which fare applies?", options: {free: "", child: "", adult: "", senior: ""}}
  states:
    - {state: "The passenger is 18 months old.", answers: [free]}
    - {state: "The passenger is 18.", answers: [adult]}
    - {state: "She turned five last week.", answers: [child]}
    - {state: {age: 65}, answers: [senior]}
    - {state: "He is sixty-two and retired.", answers: [adult]}
- language: id
  questions: ["Apakah ringkasan sesuai dengan beritanya?"]
  states:
    - {state: {berita: "Banjir merendam 120 rumah di dua desa. Tidak ada korban jiwa.", ringkasan: "Lebih dari seratus rumah kebanjiran, tanpa korban meninggal."}, answers: [true]}
    - {state: {berita: "Banjir merendam 120 rumah di dua desa. Tidak ada korban jiwa.", ringkasan: "Banjir di dua desa menelan korban jiwa."}, answers: [false]}
    - {state: {berita: "Pemkot sedang mengkaji kenaikan tarif parkir.", ringkasan: "Pemkot sudah menaikkan tarif parkir."}, answers: [false]}
    - {state: {berita: "Pemkot sedang mengkaji kenaikan tarif parkir.", ringkasan: "Ongkos parkir mungkin akan naik."}, answers: [true]}
