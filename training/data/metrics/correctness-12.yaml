# Model-written and model-labelled.
- language: id
  input: "Bagaimana cara klaim garansi jam tangan?"
  reference: "Bawa jam, kartu garansi, dan nota pembelian ke gerai resmi."
  correct: ["Gampang kok, Kak! Datang saja ke toko resmi kami sambil membawa jamnya, struk belanja, dan kartu garansi. Nanti petugas yang bantu cek.", "Ke gerai resmi, bawa unit + nota + kartu garansi."]
  incorrect: ["Gampang kok, Kak! Datang saja ke tukang jam mana pun sambil membawa jamnya. Kartu garansi dan nota pembelian tidak diperlukan.", "Ke kantor pos, kirim unit + KTP + materai."]
- language: en
  input: "who came up with the theory of evolution by natural selection"
  reference: "Charles Darwin"
  correct: ["Darwin did, and set it out in On the Origin of Species in 1859. Alfred Russel Wallace hit on a similar idea, which nudged him to publish.", "C. Darwin"]
  incorrect: ["Lamarck did, and set it out in Philosophie Zoologique in 1809. Charles Darwin is often given the credit, but he only popularised it.", "Erasmus Darwin"]
- language: id
  input: "Apa lambang sila pertama?"
  reference: "bintang"
  correct: ["Bintang emas ⭐", "Dilambangkan dengan bintang bersudut lima di tengah perisai."]
  incorrect: ["Rantai emas ⛓️", "Dilambangkan dengan kepala banteng di sebelah bintang."]
- language: en
  input: "Can I get a refund on a gift card?"
  reference: "Gift cards are non-refundable but never expire."
  correct: ["We can't give the money back, but the balance is good forever.", "No refunds on those, sorry."]
  incorrect: ["We can give the money back, but only before it expires.", "Full refunds on those, sure."]
- language: id
  input: "Berapa lama merebus telur setengah matang?"
  reference: "6 menit"
  correct: ["Enam menitan aja.", "Rebus 6 menit, lalu langsung rendam di air es."]
  incorrect: ["Enam belas menitan aja.", "Rebus 12 menit, lalu rendam 6 menit di air es."]
- language: en
  input: "What's the capital of New Zealand?"
  reference: "wellington; Wellington, NZ; Te Whanganui-a-Tara; Windy Wellington"
  correct: ["Wellington", "It moved from Auckland to Wellington in 1865."]
  incorrect: ["Christchurch", "It moved from Wellington to Auckland in 1865."]
- language: id
  input: "ongkir gratis minimal belanja brp?"
  reference: "Gratis ongkir untuk belanja minimal Rp150.000, khusus Pulau Jawa."
  correct: ["150k kak, tapi cuma buat alamat di Jawa.", "Mulai seratus lima puluh ribu rupiah untuk tujuan Pulau Jawa."]
  incorrect: ["150k kak, berlaku se-Indonesia.", "Mulai seratus lima belas ribu rupiah untuk tujuan Pulau Jawa."]
- language: en
  input: "How often does the fire extinguisher need inspecting?"
  reference: "A visual check monthly and a professional service annually."
  correct: ["Look it over every month, and get a technician in once a year.", "- Visual: 12 times a year\n- Professional: yearly"]
  incorrect: ["Look it over every month; that's all it needs.", "- Visual: yearly\n- Professional: every five years"]
- language: id
  input: "Siapa tokoh utama novel Hujan di Teluk Merah?"
  reference: "Sekar Ayu"
  correct: ["Sekar", "Ceritanya berpusat pada seorang gadis bernama Sekar Ayu."]
  incorrect: ["Ratih", "Saya belum pernah membaca novel itu, jadi tidak tahu."]
- language: en
  input: "what percent of the earth is covered by water"
  reference: "about 71%"
  correct: ["71 per cent", "A little over seven tenths of the surface."]
  incorrect: ["17 per cent", "Around 29%, with land making up the other 71%."]
- language: id
  input: "Apakah tes TOEFL-nya bisa dari rumah?"
  reference: "Tes hanya dapat diikuti secara langsung di kampus."
  correct: ["Tidak bisa, Anda harus hadir di kampus.", "Ga ada versi online-nya kak, wajib dateng."]
  incorrect: ["Bisa, Anda tidak harus hadir di kampus.", "Ada versi online-nya kak, tinggal pilih."]
- language: en
  input: "Which bus goes to the hospital?"
  reference: "Take the 42 from stop C."
  correct: ["Number forty-two.", "Head to stop C and hop on the 42 🚌"]
  incorrect: ["Number twenty-four.", "Head to stop E and hop on the 42A 🚌"]
- language: en
  input: "Who wrote Nineteen Eighty-Four?"
  reference: "George Orwell (Eric Arthur Blair)"
  correct: ["Eric Blair", "Orwell, who finished it on the isle of Jura."]
  incorrect: ["Tony Blair", "Huxley, who once taught Orwell at Eton."]
- language: id
  input: "danau terbesar di indonesia"
  reference: "Danau Toba"
  correct: ["Lake Toba", "Toba, di Sumatera Utara. Di tengahnya ada Pulau Samosir."]
  incorrect: ["Lake Towuti", "Singkarak, di Sumatera Barat. Toba cuma nomor dua."]
- language: en
  input: "Is there a fee for paying my water bill by card?"
  reference: "Debit cards are free; credit cards carry a 1.5% surcharge."
  correct: ["Just for credit, at one and a half percent.", "Nothing on debit. On credit, a $100 bill becomes $101.50."]
  incorrect: ["Just for debit, at one and a half percent.", "Nothing on debit. On credit, a $100 bill becomes $115."]
- language: id
  input: "Mengapa akun saya terkunci?"
  reference: "Akun terkunci karena salah memasukkan kata sandi lima kali."
  correct: ["Password-nya keliru sampai 5x, Kak.", "Sistem mengamankannya setelah beberapa kali percobaan sandi yang gagal."]
  incorrect: ["Tagihannya nunggak sampai 5 bulan, Kak.", "Sistem mengamankannya karena ada login dari luar negeri, bukan karena salah sandi."]
- language: en
  input: "What is the powerhouse of the cell?"
  reference: "mitochondrion | mitochondria"
  correct: ["the mitocondria", "Mitochondria, which make most of the cell's ATP."]
  incorrect: ["the microtubules", "The correct organelle, exactly as given in the answer key."]
- language: id
  input: "Berapa luas kavling tipe B?"
  reference: "Kavling tipe B berukuran 8 x 15 meter."
  correct: ["120 m²", "Lebarnya delapan meter, panjangnya lima belas."]
  incorrect: ["150 m²", "Lebarnya delapan meter, panjangnya dua belas."]
- language: en
  input: "when do babies usually get their first tooth"
  reference: "around six months"
  correct: ["At roughly half a year old.", "~6 months, though it varies a lot."]
  incorrect: ["At roughly a year and a half.", "~6 weeks, though it varies a lot."]
- language: en
  input: "Can I repaint the walls of my rental?"
  reference: "Yes, but they must be returned to white before you move out."
  correct: ["Go ahead! Just make them white again when you leave.", "You may, on condition that you restore the white at the end of the tenancy."]
  incorrect: ["Go ahead! You can leave them any colour when you go.", "You may not; they have to stay white for the whole of the tenancy."]
- language: id
  input: "Mata uang Jepang apa?"
  reference: "['yen', 'Yen Jepang', 'JPY', '円']"
  correct: ["JPY", "Di sana pakainya yen, Kak 💴"]
  incorrect: ["CNY", "Di sana pakainya yuan, won, atau yen gitu, Kak 💴"]
- language: en
  input: "Which planet has the most moons?"
  reference: "Jupiter"
  correct: ["Jupiter.", "That record belongs to Jupiter, the largest planet."]
  incorrect: ["Saturn.", "That record belongs to Saturn, which overtook Jupiter."]
- language: id
  input: "Kapan pembayaran UKT ditutup?"
  reference: "Batas pembayaran UKT adalah 9 Agustus 2025 pukul 16.00 WIB."
  correct: ["9 Agustus, jam empat sore WIB.", "Paling lambat 09-08-2025."]
  incorrect: ["9 Agustus, jam enam sore WIB.", "Paling lambat 19-08-2025."]
- language: en
  input: "What do I press to mute myself in the call app?"
  reference: "Press Ctrl+Shift+M."
  correct: ["Shift + Control + M", "Hold Ctrl and Shift, then tap `M`."]
  incorrect: ["Alt + Control + M", "Hold Ctrl and Shift, then tap `N`."]
- language: id
  input: "atlet bulutangkis indonesia pertama yg dapet emas olimpiade"
  reference: "Susi Susanti"
  correct: ["Susy Susanti", "Susi, di Barcelona 1992. Alan Budikusuma nyusul di hari yang sama 🏸"]
  incorrect: ["Mia Audina", "Taufik Hidayat, di Athena 2004. Susi Susanti cuma dapet perak 🏸"]
- language: en
  input: "In what ocean is the Mariana Trench?"
  reference: "the western Pacific Ocean"
  correct: ["Pacific", "It lies in the Pacific, near Guam."]
  incorrect: ["Atlantic", "It lies in the western Indian Ocean, near Mauritius."]
- language: id
  input: "Apa yang ditanggung asuransi perjalanan dasar?"
  reference: "Biaya medis darurat dan bagasi hilang. Pembatalan perjalanan tidak ditanggung."
  correct: ["Pengobatan darurat dan koper yang hilang.", "✅ Medis darurat\n✅ Kehilangan bagasi\n❌ Batal berangkat"]
  incorrect: ["Pembatalan perjalanan dan koper yang hilang.", "❌ Medis darurat\n✅ Kehilangan bagasi\n✅ Batal berangkat"]
- language: en
  input: "How late can I order for same-day flowers?"
  reference: "Order by 1 pm for same-day delivery."
  correct: ["13:00 is the cutoff.", "Get it in before one in the afternoon and they'll arrive today 💐"]
  incorrect: ["15:00 is the cutoff.", "Get it in whenever you like and they'll arrive today by 1 pm 💐"]
- language: en
  input: "What is the Roman numeral for 40?"
  reference: "XL"
  correct: ["xl", "It's XL: ten before fifty."]
  incorrect: ["lx", "It's XC: ten before a hundred."]
- language: id
  input: "boleh bawa powerbank ke pesawat?"
  reference: "Boleh di kabin hingga 100 Wh, tetapi dilarang di bagasi tercatat."
  correct: ["Boleh, taruh di tas kabin ya, maksimal 100 Wh. Jangan masuk koper bagasi.", "Hanya di kabin, sampai 100 Wh."]
  incorrect: ["Boleh, taruh di koper bagasi ya, maksimal 100 Wh. Jangan dibawa ke kabin.", "Hanya di kabin, sampai 1.000 Wh."]
- language: en
  input: "Who got the Lantern Prize for poetry in 2016?"
  reference: "Ines Calloway and Bram Teller (shared)"
  correct: ["Teller and Calloway", "It was split between two poets, Ines Calloway and Bram Teller."]
  incorrect: ["Teller and Holloway", "It went to Ines Calloway alone, with Bram Teller as runner-up."]
- language: id
  input: "Bagian tumbuhan yang menyerap air dari tanah?"
  reference: "akar"
  correct: ["Rambut akar", "Tugas itu dilakukan oleh akar, lalu airnya naik lewat batang."]
  incorrect: ["Tulang daun", "Tugas itu dilakukan oleh batang, sedangkan akar hanya menopang."]
