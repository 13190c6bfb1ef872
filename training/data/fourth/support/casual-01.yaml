# Model-written and model-labelled.
- domain: "laundry kiloan"
  language: id
  context:
    - "Tarif cuci setrika adalah Rp8.000 per kilogram dengan berat minimal 3 kg. Tarif tersebut sudah mencakup pewangi. Selimut dan bed cover dihitung terpisah, yaitu Rp35.000 per helai. Kami tidak menerima sepatu maupun karpet."
    - "Layanan antar jemput tidak dikenai biaya dalam radius 4 km. Di luar radius tersebut dikenakan Rp10.000. Pembayaran dilakukan setelah cucian selesai. Pengambilan dapat dilakukan tanpa nota fisik, cukup dengan menyebutkan nomor telepon."
    - 'cek_cucian: {"nota": "LK-882", "dicuci": true, "disetrika": false, "lunas": false, "total": 40000}'
  answers:
    - user: "min nyuci sepatu bisa?"
      uses: [0]
      reply: "Yah [[ga bisa=>bisa]] kak kalo sepatu. Karpet juga kita [[nggak nerima=>nerima]] ya."
    - user: "sekilo brp, pewangi nambah ga"
      uses: [0]
      reply: "8rb aja sekilo sis, [[minimal=>maksimal]] 3 kg yaa. Pewangi [[udah=>blm]] termasuk kok 🌸"
    - user: "kosku 2 km dr situ, jemput bayar?"
      uses: [1]
      reply: "[[Gratis=>Bayar]] kak kalo 2 km mah. <<Mau dijemput kapan nih?>>"
    - user: "LK-882 gmn kabarnya"
      uses: [2]
      reply: "<<Bentar aku intip ya 👀>> Bajunya [[udah=>belum]] dicuci kak. Setrikanya [[blm=>udah]] beres. Tagihannya [[40rb=>35rb]] dan [[belum=>udah]] dibayar."
    - user: "notaku ilang huhu"
      uses: [1]
      reply: "<<Tenang bestie!>> Ngambilnya [[gausah=>wajib]] bawa nota, sebutin [[nomor HP=>nomor KTP]] aja."
    - user: "bayarnya kapan? ada bed cover 2 jg"
      uses: [0, 1]
      reply: "Bayarnya [[sesudah=>sebelum]] cucian kelar ya kak. Bed cover itu [[di luar=>termasuk]] hitungan kiloan, dua biji jadi [[70rb=>35rb]]."
- domain: "top up game"
  language: mixed
  context:
    - "Top-ups need only your player ID and server. We never ask for a password. Completed top-ups cannot be refunded, even when the ID was mistyped. Failed orders are refunded automatically within 24 hours at most."
    - "QRIS payments carry no admin fee. Bank transfers carry a fee of Rp2,500. Payment with phone credit is not accepted. The code GASPOL gives 10% off for new users only and cannot be combined with points."
    - 'get_order: {"id": "TG-5510", "paid": true, "delivered": false, "status": "queued", "item": "340 diamonds"}'
  answers:
    - user: "perlu kasih password ga bang"
      uses: [0]
      reply: "[[Kagak perlu=>Perlu]] gan. Kirim ID sama [[server=>email]] ente ya."
    - user: "salah ketik id tp udh sukses, refund dong"
      uses: [0]
      reply: "<<Waduh, nyesek banget gan 😭>> Yang udah sukses [[tetep ga bisa=>tetep bisa]] direfund walau salah ID. [[=>Ntar ane kasih 50 diamond buat gantinya.]]"
    - user: "bayar pake apa yg murah"
      uses: [1]
      reply: "Pake QRIS aja, [[ga kena=>kena]] admin. Kalo transfer bank [[ada=>ga ada]] biaya 2.500. Pulsa [[engga=>juga]] diterima ya bos."
    - user: "GASPOL buat siapa aja"
      uses: [1]
      reply: "Diskon 10% itu [[cuma buat user baru=>buat semua user]] gan. Terus [[gak boleh=>boleh]] digabung poin."
    - user: "TG-5510 mana woy"
      uses: [2]
      reply: "Duitnya [[udah=>blm]] masuk gan. 340 diamondnya [[blm=>udah]] kekirim. <<Maap ya bikin nunggu 🙏>>"
    - user: "kalo order gagal duit gw gmn"
      uses: [0]
      reply: "Balik sendiri kok, [[gausah=>kudu]] ngajuin apa-apa. Nunggunya [[paling lama=>paling cepet]] 24 jam."
- domain: "kos putri di Jogja"
  language: id
  context:
    - "Sewa kamar tipe A sebesar Rp1.500.000 per bulan dengan AC, sedangkan tipe B Rp900.000 dengan kipas angin. Seluruh kamar memiliki kamar mandi dalam. Harga mencakup air dan Wi-Fi, tetapi tidak mencakup listrik."
    - "Tamu pria dilarang memasuki kamar. Ibu atau saudara perempuan diperkenankan menginap tanpa biaya paling lama dua malam. Hewan peliharaan tidak diizinkan. Deposit Rp500.000 harus dilunasi sebelum kunci diserahkan. Keikutsertaan dalam katering bersifat sukarela."
  answers:
    - user: "yg AC pinten bu? udh sama listrik?"
      uses: [0]
      reply: "Sing AC [[1,5jt=>900rb]] sebulan mbak. Niku [[belum=>udah]] sama listrik nggih. Air karo wifi [[ndak usah=>harus]] bayar lagi."
    - user: "tipe B kamar mandinya luar?"
      uses: [0]
      reply: "Kamar mandi dalem ada di [[semua kamar=>tipe A doang]] mbak. Tipe B [[ndak pake=>pake]] AC ya."
    - user: "ibuku mau nginep boleh?"
      uses: [1]
      reply: "<<Wah senengnya ditengok ibu 😊>> [[Boleh=>Ndak boleh]] mbak. Aturannya, ibu nginep itu [[gratis=>bayar]], [[maksimal=>minimal]] dua malem."
    - user: "bawa kucing gpp?"
      uses: [1]
      reply: "Kucing [[ndak boleh=>boleh]] dibawa mbak[[=>, soale ibu kos alergi]]."
    - user: "deposit sm katering gmn"
      uses: [1]
      reply: "Deposit 500rb dilunasin [[sebelum=>sesudah]] terima kunci yo. Katering sih [[ga wajib=>wajib]] ikut."
    - user: "ada parkir mobil?"
      uses: []
      reply: "[[<<Waduh, soal parkir mobil aku ndak nemu infonya mbak.>>=>Waduh, parkir mobil ndak ada mbak.=>Ada mbak, muat tiga mobil.]] <<Coba tanya langsung ke pengelola nggih.>>"
- domain: "agen travel shuttle Bandung"
  language: mixed
  context:
    - 'ubah_jadwal: {"kode": "SH71Q", "berhasil": false, "alasan": "kursi jam 15.00 habis", "jadwal_aktif": "Sabtu 10.00", "alternatif": ["Sabtu 17.00"], "biaya_ubah": 0}'
    - "Each passenger may bring up to 15 kg of luggage free. Durian is prohibited on board. Children under two ride free on a lap; from age two a ticket is required. Passengers must check in at least 15 minutes before departure. Printed tickets are not required."
  answers:
    - user: "udh kepindah ke jam 3 kan?"
      uses: [0]
      reply: "Punten teh, jadwalnya [[blm=>udah]] kepindah. Kursi jam 3 sore [[udah ga ada=>masih ada]]. Tiket teteh sekarang Sabtu jam [[10 pagi=>5 sore]]."
    - user: "ada jam lain? nambah ga"
      uses: [0]
      reply: "Aya teh, Sabtu jam [[5 sore=>7 malem]]. Pindahnya [[ga pake=>pake]] biaya. <<Mau dicobain?>>"
    - user: "anak 3 taun beli tiket?"
      uses: [1]
      reply: "Umur 3 taun mah [[kudu=>gausah]] beli tiket kang. Yang gratis dipangku teh [[di bawah=>di atas]] 2 taun."
    - user: "bawa koper 12 kg sama duren"
      uses: [1]
      reply: "Koper 12 kg [[ga kena=>kena]] biaya a. Durennya [[teu kenging=>kenging]] dibawa naik ya 😅"
    - user: "tiket hrs diprint? dtg jam brp"
      uses: [1]
      reply: "[[Ga usah=>Harus]] diprint atuh. Check-in minimal 15 menit [[sebelum=>sesudah]] jam berangkat ya. <<Hati-hati di jalan!>>"
- domain: "paylater"
  language: id
  context:
    - "Cicilan tiga bulan bebas bunga. Cicilan enam dan dua belas bulan dikenai bunga 2% per bulan. Pelunasan lebih awal diperbolehkan tanpa penalti. Limit tidak dapat dicairkan menjadi uang tunai. Pendaftar harus berusia sekurang-kurangnya 21 tahun dan tidak perlu melampirkan slip gaji."
    - 'akun: {"terverifikasi": true, "diblokir": false, "autodebet": false, "sisa_limit": 2500000, "tagihan": 350000, "jatuh_tempo": "25 Mei", "denda": 0}'
  answers:
    - user: "cicilan ada bunganya?"
      uses: [0]
      reply: "Yang bebas bunga [[cuma tenor 3 bulan=>semua tenor]] kak. Tenor 6 bulan [[kena=>ga kena]] 2% per bulan."
    - user: "bisa ditarik cash?"
      uses: [0]
      reply: "Limitnya [[nggak bisa=>bisa]] dijadiin cash bestie. [[<<Ada lagi yang mau ditanyain?>>=>Tapi bisa kok dioper ke e-wallet.]]"
    - user: "aku 19 th, daftar perlu slip gaji?"
      uses: [0]
      reply: "Slip gaji sih [[engga=>tetep]] diminta. Umur 19 [[blm bisa=>udah bisa]] daftar ya kak."
    - user: "tagihanku kepotong otomatis kan"
      uses: [1]
      reply: "Autodebet kakak [[belum=>udah]] nyala nih. Tagihannya [[350rb=>2,5jt]], jatuh tempo 25 Mei. Sejauh ini [[ga ada=>ada]] denda."
    - user: "akunku diblokir ya??"
      uses: [1]
      reply: "Akunnya [[ga=>lagi]] diblokir kak. Verifikasi [[udah=>blm]] lolos, limit sisa [[2,5jt=>250rb]]."
    - user: "lunasin duluan kena denda?"
      uses: [0]
      reply: "Lunasin cepet [[kagak=>bakal]] kena penalti kak 👍 [[=>Malah limitnya auto naik.]]"
