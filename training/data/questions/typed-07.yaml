# Model-written and model-labelled.
- language: en
  questions: ["Has the contract been signed by both sides?", "Is a sum of money stated?", "Is it true that the tenant has not signed?"]
  states:
    - {state: "Landlord and tenant both signed the lease at $900 a month.", answers: [true, true, false]}
    - {state: "Only the landlord has signed so far.", answers: [false, false, true]}
    - {state: "Neither party has signed; they're still arguing over the $2,000 deposit.", answers: [false, true, true]}
    - {state: "The tenant signed on Monday and is waiting for the landlord to do so.", answers: [false, false, false]}
    - {state: {signed_by: ["tenant", "landlord"], term: "one year"}, answers: [true, false, false]}
- language: id
  questions:
    - {ask: "Nada cuitan ini?", options: {negatif: "", netral: "", positif: ""}}
  states:
    - {state: "wasitnya buta apa gimana sih , ngerusak pertandingan aja", answers: [negatif]}
    - {state: "bangga banget sama timnas malam ini , mainnya gila keren", answers: [positif]}
    - {state: "laga kedua digelar sabtu pukul 19.00 wib di stadion utama", answers: [netral]}
    - {state: "striker mahal kerjanya jalan santai doang", answers: [negatif]}
    - {state: "pelatih memanggil 26 pemain untuk pemusatan latihan", answers: [netral]}
    - {state: "kipernya ga ada obat , tembok hidup 🔥", answers: [positif]}
- language: en
  questions: ["Is the guest entitled to a full refund?"]
  states:
    - {state: {terms: "Full refund if cancelled at least 48 hours before check-in, or at any time if the host cancels.", case: "Guest cancelled three days before."}, answers: [true]}
    - {state: {terms: "Full refund if cancelled at least 48 hours before check-in, or at any time if the host cancels.", case: "Guest cancelled the night before."}, answers: [false]}
    - {state: {terms: "Full refund if cancelled at least 48 hours before check-in, or at any time if the host cancels.", case: "Host cancelled two hours before."}, answers: [true]}
    - {state: {terms: "Full refund only if cancelled at least a week before check-in.", case: "Guest cancelled three days before."}, answers: [false]}
    - {state: {terms: "Full refund only if cancelled at least a week before check-in.", case: "Cancelled 2 July for a stay from 20 July."}, answers: [true]}
    - {state: {terms: "Full refund only if cancelled at least a week before check-in.", case: "Cancelled 18 July for a stay from 20 July."}, answers: [false]}
- language: id
  questions:
    - {ask: "What is the logical relation between the two sentences?", options: {entailment: "The first implies the second", neutral: "The first neither implies nor rules out the second", contradiction: "The first rules out the second"}}
  states:
    - {state: {premise: "Menurut sensus 2010, kota ini berpenduduk 214.000 jiwa, terbanyak kedua di provinsinya.", hypothesis: "Pada 2010 ada kota lain di provinsi itu yang penduduknya lebih banyak."}, answers: [entailment]}
    - {state: {premise: "Menurut sensus 2010, kota ini berpenduduk 214.000 jiwa, terbanyak kedua di provinsinya.", hypothesis: "Pada 2010 penduduk kota ini tidak sampai seratus ribu."}, answers: [contradiction]}
    - {state: {premise: "Menurut sensus 2010, kota ini berpenduduk 214.000 jiwa, terbanyak kedua di provinsinya.", hypothesis: "Pada 2020 kota ini berpenduduk 250.000 jiwa."}, answers: [neutral]}
    - {state: {premise: "Enzim tersebut dihasilkan pankreas dan berfungsi memecah lemak.", hypothesis: "Pankreas menghasilkan zat pengurai lemak."}, answers: [entailment]}
    - {state: {premise: "Enzim tersebut dihasilkan pankreas dan berfungsi memecah lemak.", hypothesis: "Enzim tersebut ditemukan oleh ilmuwan Prancis."}, answers: [neutral]}
    - {state: {premise: "Enzim tersebut dihasilkan pankreas dan berfungsi memecah lemak.", hypothesis: "Enzim tersebut tidak berpengaruh apa pun pada lemak."}, answers: [contradiction]}
- language: en
  questions: ["Is the intent to open or set up something new?", "Is the user asking about an account?", "Is the user asking what documents are needed?", "Is this for a business?"]
  states:
    - {state: "what paperwork do I need to open an account for my company", answers: [true, true, true, true]}
    - {state: "close my personal savings account", answers: [false, true, false, false]}
    - {state: "I'd like to start a standing order to my nan", answers: [true, false, false, false]}
    - {state: "which papers should I bring to dispute a charge at my shop's till", answers: [false, false, true, true]}
- language: en
  questions:
    - {ask: "Overall tone of the product review", options: {positive: "Likes it", negative: "Dislikes it", mixed: "Clear praise and clear criticism", neutral: "No opinion"}}
  states:
    - {state: "Superb sound, dreadful battery.", answers: [mixed]}
    - {state: "I wanted to love these. I can't.", answers: [negative]}
    - {state: "Expected junk; couldn't have been more wrong.", answers: [positive]}
    - {state: "The box contains two earbuds and a cable.", answers: [neutral]}
    - {state: "Makes an excellent paperweight.", answers: [negative]}
- language: en
  questions: ["Can a match end in a draw?", "Are players allowed to use their hands?", "Does a team have more than six players?"]
  states:
    - {state: "Korball is played by two teams of five. The ball may be struck with any part of the body except the hands. If scores are level, play continues until one side scores.", answers: [false, false, false]}
    - {state: "Korball is played by two teams of nine. The ball may be struck with any part of the body except the feet. If scores are level at the end, the result stands.", answers: [true, true, true]}
    - {state: "In korball, four players a side throw and catch a leather ring. Tied games are common and earn each team a point.", answers: [true, true, false]}
    - {state: "In korball, eleven players a side kick a leather ball; handling is always a foul. Ties are settled by a shoot-out.", answers: [false, false, true]}
- language: en
  questions:
    - {ask: "Which queue?", options: {baggage: "", seats: "", flight_change: "", flight_status: "", loyalty: "", special_assistance: "", meals: "", other: ""}}
  states:
    - {state: "Is the 14:05 to Porto running on time?", answers: [flight_status]}
    - {state: "Put me on the later flight instead.", answers: [flight_change]}
    - {state: "Can I swap my middle for an aisle?", answers: [seats]}
    - {state: "My father needs a wheelchair to the gate.", answers: [special_assistance]}
    - {state: "Miles from my last flight never showed up.", answers: [loyalty]}
    - {state: "I'm a journalist seeking comment on your merger.", answers: [other]}
- language: id
  questions:
    - {ask: "Nilai relevansi artikel terhadap kueri.", levels: ["Tidak relevan", "Setopik, tetapi tidak menjawab", "Menjawab langsung"]}
  states:
    - {state: {kueri: "kapan ganti oli motor", artikel: "Oli mesin motor sebaiknya diganti tiap 3.000 km."}, answers: [2]}
    - {state: {kueri: "kapan ganti oli motor", artikel: "Oli motor dijual dalam botol 0,8 dan 1 liter."}, answers: [1]}
    - {state: {kueri: "kapan ganti oli motor", artikel: "Anggrek bulan menyukai tempat teduh."}, answers: [0]}
    - {state: {kueri: "bahan utama pempek", artikel: "Adonannya dibuat dari ikan giling dan sagu."}, answers: [2]}
    - {state: {kueri: "bahan utama pempek", artikel: "Pempek laris sebagai oleh-oleh."}, answers: [1]}
- language: id
  questions: ["Apakah mahasiswa ini berhak mendapat beasiswa? Syaratnya IPK minimal 3,25 dan tidak sedang menerima beasiswa lain.", "Apakah IPK-nya kurang dari 3,25?"]
  states:
    - {state: "IPK 3,60, belum pernah dapat beasiswa.", answers: [true, false]}
    - {state: "IPK 3,9, saat ini penerima beasiswa yayasan.", answers: [false, false]}
    - {state: {ipk: "3,10", beasiswa_lain: "tidak ada"}, answers: [false, true]}
    - {state: {ipk: "3,25", beasiswa_lain: "tidak ada"}, answers: [true, false]}
    - {state: "ipk gw 2,8, lagi dapet beasiswa pemda", answers: [false, true]}
- language: en
  questions:
    - {ask: "Start at 0. Add 1 if the customer is on the Enterprise plan. Add 1 if they cannot work. Add 1 if they threaten to cancel. What is the total?", levels: ["0", "1", "2", "3"]}
    - "Is the customer blocked from working?"
  states:
    - {state: {plan: "Free", message: "How do I change my avatar?"}, answers: [0, false]}
    - {state: {plan: "Enterprise", message: "How do I change my avatar?"}, answers: [1, false]}
    - {state: {plan: "Basic", message: "Can't get anything done, the editor won't load. Fix it or I cancel."}, answers: [2, true]}
    - {state: {plan: "Enterprise", message: "We're all locked out. One more hour and we terminate the contract."}, answers: [3, true]}
    - {state: {plan: "Free", message: "Locked out and unable to work, please help."}, answers: [1, true]}
- language: id
  questions: ["Apakah penerbangan ditunda?", "Apakah tujuannya Makassar?", "Apakah nomor pintu keberangkatan belum diumumkan?"]
  states:
    - {state: {dari: "Jakarta", ke: "Makassar", status: "tertunda 2 jam", pintu: "belum diumumkan"}, answers: [true, true, true]}
    - {state: {dari: "Makassar", ke: "Sorong", status: "tepat waktu", pintu: "5"}, answers: [false, false, false]}
    - {state: "Pesawat ke Makassar nggak jadi delay, langsung ke gate 3.", answers: [false, true, false]}
    - {state: "Keberangkatan ke Kupang mundur satu jam. Pintunya akan diberitahukan kemudian.", answers: [true, false, true]}
- language: en
  questions:
    - {ask: "What is wrong with the tool call, if anything?", options: {nothing: "It is right", wrong_tool: "Another action was asked for", wrong_value: "Right tool, wrong argument"}}
  states:
    - {state: {request: "Add milk to my shopping list", call: "list_add(list='shopping', item='milk')"}, answers: [nothing]}
    - {state: {request: "Add milk to my shopping list", call: "list_remove(list='shopping', item='milk')"}, answers: [wrong_tool]}
    - {state: {request: "Change 40 euros into yen", call: "convert(amount=40, from='JPY', to='EUR')"}, answers: [wrong_value]}
    - {state: {request: "Change 40 euros into yen", call: "convert(amount=40, from='EUR', to='JPY')"}, answers: [nothing]}
    - {state: {request: "Wake me at 6 am", call: "set_alarm(time='18:00')"}, answers: [wrong_value]}
- language: id
  questions:
    - {ask: "Perasaan apa yang paling tampak?", options: {cemas: "", lega: "", iri: "", malu: "", bosan: "", tidak_ada: "Tanpa emosi"}}
  states:
    - {state: "fiuh, dompetnya ketemu juga, plong rasanya", answers: [lega]}
    - {state: "salah manggil orang di depan umum, pengen ngilang aja", answers: [malu]}
    - {state: "besok pengumuman, deg-degan sampai ga bisa tidur", answers: [cemas]}
    - {state: "kenapa sih dia mulu yang dapet, aku kan juga pengen", answers: [iri]}
    - {state: "Bus berangkat tiap 15 menit.", answers: [tidak_ada]}
    - {state: "gini-gini aja tiap hari, jenuh", answers: [bosan]}
- language: en
  questions:
    - {ask: "Is the claim true, false or undetermined, going by the article?", options: {"true": "", "false": "", undetermined: ""}}
  states:
    - {state: {article: "Edda Vorn (1860–1931) was a Danish botanist who spent twenty years in Chile.", claim: "Vorn lived in South America."}, answers: ["true"]}
    - {state: {article: "Edda Vorn (1860–1931) was a Danish botanist who spent twenty years in Chile.", claim: "Vorn died in Chile."}, answers: [undetermined]}
    - {state: {article: "Edda Vorn (1860–1931) was a Danish botanist who spent twenty years in Chile.", claim: "Vorn never left Europe."}, answers: ["false"]}
    - {state: {article: "Edda Vorn (1860–1931) was a Danish botanist who spent twenty years in Chile.", claim: "Vorn studied plants."}, answers: ["true"]}
    - {state: {article: "Edda Vorn (1860–1931) was a Danish botanist who spent twenty years in Chile.", claim: "Vorn died before she was fifty."}, answers: ["false"]}
    - {state: {article: "Edda Vorn (1860–1931) was a Danish botanist who spent twenty years in Chile.", claim: "Vorn had no children."}, answers: [undetermined]}
- language: id
  questions: ["Apakah perusahaan itu masih dimiliki pendirinya?", "Apakah kantor pusatnya sekarang di Surabaya?", "Apakah produknya diekspor?"]
  states:
    - {state: "PT Arunika didirikan Hadi Wiryo di Surabaya pada 1974. Hadi menjual seluruh sahamnya pada 2001, dan kantor pusat pindah ke Jakarta. Kecapnya dipasarkan ke 14 negara.", answers: [false, false, true]}
    - {state: "PT Arunika didirikan Hadi Wiryo di Kediri pada 1974 dan tetap ia miliki. Kantor pusat pindah ke Surabaya pada 2001. Kecapnya hanya dijual di dalam negeri.", answers: [true, true, false]}
    - {state: "Sejak berdiri hingga kini PT Arunika berpusat di Surabaya. Setelah diambil alih sepenuhnya dari sang pendiri, perusahaan mulai mengirim produk ke Jepang.", answers: [false, true, true]}
    - {state: "PT Arunika berpusat di Medan dengan cabang di Surabaya. Pendirinya menolak semua tawaran akuisisi. Rencana ekspornya belum terwujud.", answers: [true, false, false]}
- language: en
  questions: ["Was the customer's problem solved?", "Did the agent hand over to someone else?"]
  states:
    - {state: ["Customer: printer won't print", "Agent: try turning it off and on", "Customer: that did it!"], answers: [true, false]}
    - {state: ["Customer: printer won't print", "Agent: try turning it off and on", "Customer: still nothing"], answers: [false, false]}
    - {state: ["Customer: wrong bill", "Agent: passing you to Billing", "Billing: corrected", "Customer: I see it, perfect"], answers: [true, true]}
    - {state: ["Customer: wrong bill", "Agent: transferring you to a colleague", "Customer: hello? anyone?"], answers: [false, true]}
- language: id
  questions:
    - {ask: "Seberapa mendesak pesan ini?", levels: ["Tidak mendesak", "Perlu dalam beberapa hari", "Perlu saat ini juga"]}
    - "Apakah pengirim sedang kesal?"
  states:
    - {state: "Santai aja, revisinya kapan pun kamu sempat.", answers: [0, false]}
    - {state: "Tolong kirim drafnya sebelum akhir minggu ya, makasih.", answers: [1, false]}
    - {state: "Klien udah di ruangan, slide-nya MANA?! Kebiasaan banget sih!", answers: [2, true]}
    - {state: "Maaf ganggu, lelangnya tutup lima menit lagi, mohon tanda tangan sekarang 🙏", answers: [2, false]}
    - {state: "Capek deh salah melulu. Benerin, tiga hari lagi harus jadi.", answers: [1, true]}
- language: mixed
  questions:
    - {ask: "Quelle est la demande du client ?", options: {annulation: "Annuler", facture: "Obtenir une facture", livraison: "Suivre un colis"}}
  states:
    - {state: "Où en est mon colis ?", answers: [livraison]}
    - {state: "Je ne veux plus de cet abonnement.", answers: [annulation]}
    - {state: "Please send me an invoice for March.", answers: [facture]}
    - {state: "Vorrei annullare l'ordine.", answers: [annulation]}
- language: en
  questions: ["Is the user asking about price?", "Is the user comparing two things?", "Is the user asking about opening hours?"]
  states:
    - {state: "which is cheaper, the day pass or the evening pass", answers: [true, true, false]}
    - {state: "what time do you shut and how much to get in", answers: [true, false, true]}
    - {state: "is the north branch open later than the south one", answers: [false, true, true]}
    - {state: "I don't care what it costs, is there a sauna", answers: [false, false, false]}
- language: en
  questions: ["Is the flight legal under these rules?", "Does the pilot break any rule?"]
  states:
    - {state: {rules: "Drones: stay below 120 m, daylight only, at least 5 km from airports.", flight: "80 m high, noon, 12 km from the airport"}, answers: [true, false]}
    - {state: {rules: "Drones: stay below 120 m, daylight only, at least 5 km from airports.", flight: "80 m high, midnight, 12 km from the airport"}, answers: [false, true]}
    - {state: {rules: "Drones: stay below 120 m, daylight only, at least 5 km from airports.", flight: "30 m high, noon, 800 m from the airport"}, answers: [false, true]}
    - {state: {rules: "Drones: stay below 120 m, daylight only, at least 5 km from airports.", flight: "119 m high, sunny morning, 6 km from the airport"}, answers: [true, false]}
- language: id
  questions:
    - {ask: "Which size does the buyer want?", options: {S: "", M: "", L: "", XL: "", unspecified: ""}}
  states:
    - {state: "M kemarin kesempitan, sekarang pesan L ya", answers: [L]}
    - {state: "ambil XL deh, eh ga jadi, M aja", answers: [M]}
    - {state: "yang biru satu ya kak", answers: [unspecified]}
    - {state: "Tolong tukar L-nya dengan S.", answers: [S]}
    - {state: "jangan L, kirim yang XL", answers: [XL]}
- language: en
  questions: ["Is this an opinion rather than a report of fact?", "Is it about the future?"]
  states:
    - {state: "The tram line opened in 2011.", answers: [false, false]}
    - {state: "The trams are hideous.", answers: [true, false]}
    - {state: "Next year's festival is going to be a bore, if you ask me.", answers: [true, true]}
    - {state: "The eclipse will begin at 10:42 tomorrow.", answers: [false, true]}
- language: en
  questions: ["Does the car have a manual gearbox?", "Has it never been in an accident?", "Has it done under 50,000 miles?"]
  states:
    - {state: "Hatchback, five-speed stick shift, 38,000 miles, accident-free.", answers: [true, true, true]}
    - {state: "Automatic, 112k miles, repaired after a rear-end collision.", answers: [false, false, false]}
    - {state: {gearbox: "automatic", miles: 9500, accidents: 2}, answers: [false, false, true]}
    - {state: {gearbox: "manual", miles: 50400, accidents: 0}, answers: [true, true, false]}
- language: id
  questions: ["Does the response resolve the customer's question?", "Apakah CS balik bertanya?"]
  states:
    - {state: {pelanggan: "Bisa COD nggak?", cs: "Bisa, Kak, untuk semua wilayah."}, answers: [true, false]}
    - {state: {pelanggan: "Bisa COD nggak?", cs: "Terima kasih sudah menghubungi kami, semoga harinya menyenangkan."}, answers: [false, false]}
    - {state: {pelanggan: "Bisa COD nggak?", cs: "Belum bisa, hanya transfer. Mau saya kirim nomor rekeningnya?"}, answers: [true, true]}
    - {state: {pelanggan: "Bisa COD nggak?", cs: "Sudah follow akun kami belum, Kak?"}, answers: [false, true]}
