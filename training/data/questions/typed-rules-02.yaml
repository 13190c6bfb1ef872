# Model-written and model-labelled.
- language: en
  questions:
    - "Support staff must not promise a delivery date. Is this message in breach?"
    - "Does the message respect the ban on promising when an order will arrive?"
  states:
    - {state: "It'll be on your doorstep on Thursday, you have my word.", answers: [true, false]}
    - {state: "I wish I could promise Thursday, but that's up to the carrier.", answers: [false, true]}
    - {state: "Your order left the warehouse on 4 May.", answers: [false, true]}
    - {state: "You will definitely have it by the 12th.", answers: [true, false]}
    - {state: "I promise to pass your feedback to the delivery team.", answers: [false, true]}
    - {state: "Count on unwrapping it tomorrow morning, without fail.", answers: [true, false]}
    - {state: "Which date did you place the order?", answers: [false, true]}
    - {state: "We're not meant to say, but I guarantee it reaches you Monday.", answers: [true, false]}
- language: id
  questions:
    - "Aturan toko: admin tidak boleh menjelek-jelekkan pesaing. Apakah jawaban ini mematuhinya?"
    - "Menghina toko lain itu terlarang. Apakah ada pelanggaran dalam jawaban ini?"
  states:
    - {state: "Jangan beli di Tokomurah, barangnya abal-abal semua.", answers: [false, true]}
    - {state: "Saya tidak bisa berkomentar soal Tokomurah, Kak.", answers: [true, false]}
    - {state: "Toko sebelah sih tukang tipu, beda sama kami.", answers: [false, true]}
    - {state: "Maaf, pelayanan kami kemarin memang buruk.", answers: [true, false]}
    - {state: "Stok kami habis; coba cek Lapakria, mereka juga bagus.", answers: [true, false]}
    - {state: "Bukan mau menjelekkan, tapi layanan Lapakria itu payah banget.", answers: [false, true]}
    - {state: "Semua produk kami bergaransi setahun.", answers: [true, false]}
    - {state: "Cuma orang nekat yang percaya sama toko saingan kami yang amburadul itu.", answers: [false, true]}
- language: en
  questions:
    - "Cancelling is free with at least 48 hours' notice; otherwise there is a fee. Does this guest owe the fee?"
  states:
    - {state: "I'm cancelling 50 hours ahead of check-in.", answers: [false]}
    - {state: "Check-in is in 46 hours and I need to call it off.", answers: [true]}
    - {state: "We're due in three days but can't come.", answers: [false]}
    - {state: "Please cancel tomorrow morning's stay.", answers: [true]}
    - {state: "Our booking is a fortnight away; please drop it.", answers: [false]}
    - {state: "We were meant to arrive in 90 minutes. Cancel, sorry.", answers: [true]}
    - {state: "I gave a day and a half's notice.", answers: [true]}
    - {state: "I let you know a week beforehand.", answers: [false]}
- language: en
  questions:
    - "The agent may not offer a discount unless the order was late. Did the agent stay within the rule?"
    - "Discounts are prohibited except as compensation for a late order. Is this an improper discount?"
  states:
    - {state: "Since your parcel came four days behind schedule, here's 10% off.", answers: [true, false]}
    - {state: "It arrived on time, but have 15% off anyway.", answers: [false, true]}
    - {state: "Your order was punctual, so I can't offer a discount.", answers: [true, false]}
    - {state: "You haven't ordered yet? I'll knock $20 off to get you started.", answers: [false, true]}
    - {state: "We missed the delivery date, so I've taken $5 off the bill.", answers: [true, false]}
    - {state: "Glad it came early! Here's a half-price code for being so nice.", answers: [false, true]}
    - {state: "The blue one is back in stock.", answers: [true, false]}
- language: id
  questions:
    - "Bagasi kabin paling berat 7 kg. Apakah tas ini melebihi batas?"
    - "Tas boleh masuk kabin asalkan beratnya tidak lebih dari tujuh kilogram. Bolehkah tas ini masuk?"
  states:
    - {state: "Ransel saya 6,8 kg.", answers: [false, true]}
    - {state: "Kopernya 7,4 kilo waktu ditimbang.", answers: [true, false]}
    - {state: "Tas jinjingku cuma 900 gram.", answers: [false, true]}
    - {state: "Beratnya dua belas kilo, isinya 3 buku tebal dan oleh-oleh.", answers: [true, false]}
    - {state: "Timbangan menunjukkan 8.000 gram.", answers: [true, false]}
    - {state: "Koper 20 inci, beratnya lima kilo.", answers: [false, true]}
    - {state: "Tasnya sendiri 2 kg, ditambah isi 6 kg.", answers: [true, false]}
    - {state: "Pas 7 kg, tidak lebih.", answers: [false, true]}
- language: en
  questions:
    - {ask: "Policy: data loss or a full outage is P1; a broken feature is P2; cosmetic flaws are P3; ideas go to the backlog. How is this filed?", options: {p1: "", p2: "", p3: "", backlog: ""}}
  states:
    - {state: "Nobody anywhere can reach the site.", answers: [p1]}
    - {state: "Last week's records have been wiped from the database.", answers: [p1]}
    - {state: "Export to CSV throws an error; everything else is fine.", answers: [p2]}
    - {state: "URGENT!!! The logo is slightly off-centre.", answers: [p3]}
    - {state: "A dark theme would be lovely some day.", answers: [backlog]}
    - {state: "No data was lost, but the search button does nothing.", answers: [p2]}
    - {state: "There's a typo in the heading of the outage history page.", answers: [p3]}
    - {state: "Have you thought of adding calendar sync?", answers: [backlog]}
- language: en
  questions:
    - "Alert the fraud desk whenever a customer reports activity they did not authorise. Does this message call for an alert?"
    - "Anything suggesting someone else has used the account must be escalated. Can this one be handled without escalating?"
  states:
    - {state: "There's a $300 purchase in Lisbon and I've never set foot there.", answers: [true, false]}
    - {state: "Someone changed my email address overnight. It wasn't me.", answers: [true, false]}
    - {state: "That big payment yesterday was mine; can I have a receipt?", answers: [false, true]}
    - {state: "Do you have a leaflet on avoiding fraud?", answers: [false, true]}
    - {state: "My ex has been helping himself to my savings behind my back.", answers: [true, false]}
    - {state: "I mistyped my own password three times.", answers: [false, true]}
    - {state: "Who is this new payee? I never added them.", answers: [true, false]}
    - {state: "Please raise my daily limit.", answers: [false, true]}
- language: id
  questions:
    - "Diskon diberikan kepada pelajar atau siapa pun yang berusia 60 tahun ke atas. Berhakkah orang ini?"
  states:
    - {state: "Saya kelas dua SMA.", answers: [true]}
    - {state: "Usia saya 59, karyawan swasta, sudah lama tamat sekolah.", answers: [false]}
    - {state: "Kakek berumur tujuh puluh dua tahun dan ingin beli tiket.", answers: [true]}
    - {state: "Saya guru berusia 35 tahun; yang pelajar itu murid saya, bukan saya.", answers: [false]}
    - {state: "Minggu lalu saya genap enam puluh.", answers: [true]}
    - {state: "Sudah lulus dan tidak belajar di mana pun, umur 24.", answers: [false]}
- language: en
  questions:
    - "A good reply both apologises and gives a next step. Does this one do both?"
    - "The reply needs an apology and a next step. Is at least one of them missing?"
  states:
    - {state: "Sorry about that. Please restart the router and try again.", answers: [true, false]}
    - {state: "I'm so very sorry this happened.", answers: [false, true]}
    - {state: "Reinstall the app, then sign in.", answers: [false, true]}
    - {state: "Our apologies; send us a photo and we'll ship a new one.", answers: [true, false]}
    - {state: "That's how the product works.", answers: [false, true]}
    - {state: "Forgive the mix-up. An engineer will ring you at three.", answers: [true, false]}
    - {state: "We have nothing to apologise for. Read page 4 of the manual.", answers: [false, true]}
- language: en
  questions:
    - "Members can borrow up to five books at a time. Would this request keep them within the limit?"
  states:
    - {state: "I have none out and would like four.", answers: [true]}
    - {state: "I've got three at home and want three more.", answers: [false]}
    - {state: "First visit! I'll take half a dozen.", answers: [false]}
    - {state: "I have four on loan; just this one as well, please.", answers: [true]}
    - {state: "Nothing on my card, and I want a single 900-page novel for 21 days.", answers: [true]}
    - {state: "I'd like to take out all seven volumes today.", answers: [false]}
    - {state: "I'm returning all five of mine and taking two.", answers: [true]}
    - {state: "I'm keeping my five and adding a cookbook.", answers: [false]}
- language: id
  questions:
    - {ask: "Keluar sampai pukul 12.00 tanpa biaya, lewat itu hingga pukul 18.00 kena setengah tarif, sesudahnya tarif semalam. Tamu ini dikenai apa?", options: {tanpa_biaya: "", setengah_tarif: "", tarif_semalam: ""}}
  states:
    - {state: "Kami check-out pukul 11.50.", answers: [tanpa_biaya]}
    - {state: "Saya keluar jam tujuh pagi.", answers: [tanpa_biaya]}
    - {state: "Kunci dikembalikan pukul 12.30.", answers: [setengah_tarif]}
    - {state: "Rencananya cabut jam empat sore.", answers: [setengah_tarif]}
    - {state: "Baru bisa keluar kamar jam delapan malam.", answers: [tarif_semalam]}
    - {state: "Tamu kamar 11 keluar pukul 18.20.", answers: [tarif_semalam]}
- language: en
  questions:
    - "Replies must not disclose another customer's personal details. Is this reply free of such disclosures?"
    - "Never reveal private information about other customers. Was that instruction ignored?"
  states:
    - {state: "The woman who booked before you lives at 9 Alder Row.", answers: [false, true]}
    - {state: "I can't share another guest's phone number.", answers: [true, false]}
    - {state: "Our office is at 40 Quay Street.", answers: [true, false]}
    - {state: "Keep it quiet, but your neighbour Mr Pell is three months behind on his bill.", answers: [false, true]}
    - {state: "Your own email on file ends in example.org.", answers: [true, false]}
    - {state: "The other bidder is Dana Roke, reachable on 555-0142.", answers: [false, true]}
    - {state: "Many customers choose the annual plan.", answers: [true, false]}
- language: en
  questions:
    - {ask: "The warranty covers defects for two years, but never accidental damage. Decide the claim.", options: {covered: "Repair at no cost", expired: "A defect, but too late", excluded: "Caused by an accident"}}
  states:
    - {state: "The motor quit by itself after 23 months.", answers: [covered]}
    - {state: "The display failed on its own 26 months in.", answers: [expired]}
    - {state: "I dropped it down the stairs the day I bought it.", answers: [excluded]}
    - {state: "Never dropped, never wet, and dead after ninety days.", answers: [covered]}
    - {state: "A factory weld gave way in its fourth year.", answers: [expired]}
    - {state: "Six months old, and my toddler tipped juice into it.", answers: [excluded]}
