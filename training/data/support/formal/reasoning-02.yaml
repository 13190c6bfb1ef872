# Model-written and model-labelled.
- domain: "parcel service"
  language: en
  context: ["Standard parcels may weigh up to 20 kg and measure up to 120 cm on the longest side. Anything over either limit goes as freight. Standard costs £8.50 a parcel and freight £34. Cover up to £100 is included, except for glass, which is never covered."]
  answers:
    - {user: "Box is 23 kg, 80 cm. Standard?", uses: [0], reply: "[[No, it's 3 kg over=>Yes, it's 3 kg under]] the weight limit."}
    - {user: "Skis, 6 kg, 1.7 m long.", uses: [0], reply: "They'll go as [[freight, because they're longer=>standard, because they're shorter]] than 120 cm."}
    - {user: "18.5 kg and 95 cm, what's the price?", uses: [0], reply: "That will be [[£8.50=>£34]]."}
    - {user: "Two 15 kg boxes or one 30 kg box? All small.", uses: [0], reply: "[[Two boxes are=>One box is]] cheaper. The difference is [[£17=>£25.50]]."}
    - {user: "Is my £60 glass vase covered?", uses: [0], reply: "[[No, glass is excluded even under=>Yes, since it's worth less than]] £100."}
    - {user: "And a £250 jacket?", uses: [0], reply: "The included cover [[falls £150 short of=>takes care of]] its full value."}
- domain: "expense policy"
  language: en
  context: ["Hotels are reimbursed up to $160 a night, or $240 in the capital. Meals are capped at $55 a day. Receipts are needed for any item above $25. Claims must be filed within 21 days of the trip's end. Business class is allowed only on flights longer than 8 hours."]
  answers:
    - {user: "Hotel in the capital was $210 a night. OK?", uses: [0], reply: "$210 is [[within=>above]] the nightly cap that applies to you."}
    - {user: "Meals on Monday: $14, $19 and $31.", uses: [0], reply: "Those add up to [[$64=>$54]]. You're [[$9 over=>just under]] the daily cap."}
    - {user: "Lost the receipt for an $18 taxi.", uses: [0], reply: "You [[don't need=>will need]] a receipt for an $18 fare."}
    - {user: "Trip ended four weeks ago. Still in time?", uses: [0], reply: "[[No, the deadline passed a week ago=>Yes, you have a week left]]."}
    - {user: "Flight is 6h40. Business?", uses: [0], reply: "A flight of that length [[doesn't qualify=>qualifies]] for business class."}
    - {user: "3 nights at $180, not in the capital. What do I get back?", uses: [0], reply: "You'll be reimbursed [[$480=>$540]]."}
- domain: "two founders"
  language: en
  context: ["Tomas Reil is chief executive of Fernway. He trained as a pharmacist and lives in Oster. Ben Adeyemi, the finance director, is a former airline pilot who lives in Calloway. Reil owns 35% of the company and Adeyemi 20%; outside investors hold the rest."]
  answers:
    - {user: "Who runs Fernway?", uses: [0], reply: "Its chief executive is [[Tomas Reil=>Ben Adeyemi]]. He [[trained in pharmacy=>used to fly airliners]]."}
    - {user: "Who handles the money?", uses: [0], reply: "Ben Adeyemi is the [[finance director=>chief executive]]. His home is in [[Calloway=>Oster]]."}
    - {user: "Do the two have a majority together?", uses: [0], reply: "[[Yes, they hold 55%=>No, they hold 45%]] between them."}
    - {user: "How much do outsiders own?", uses: [0], reply: "Outside investors have [[45%=>65%]]. That's [[more=>less]] than Reil's own stake."}
    - {user: "Who's the ex-pilot?", uses: [0], reply: "That's [[Adeyemi=>Reil]]. He owns [[a fifth=>35%]] of the firm."}
- domain: "paket data"
  language: id
  context: ["Paket Kilat berisi 10 GB seharga Rp40.000, berlaku 14 hari, dengan bonus 60 menit telepon. Paket Santai berisi 25 GB seharga Rp75.000, berlaku 30 hari, dan sisa kuotanya bisa diakumulasi.", 'cek_pulsa: {"pulsa": 52000, "sisa_kuota_gb": 1.5}']
  answers:
    - {user: "Pulsaku cukup buat Santai?", uses: [0, 1], reply: "[[Belum cukup, masih kurang=>Cukup, masih sisa]] Rp23.000."}
    - {user: "Kalau beli Kilat?", uses: [0, 1], reply: "Pulsa Anda [[cukup=>tidak cukup]] untuk Paket Kilat. Sisanya nanti [[Rp12.000=>Rp22.000]]."}
    - {user: "Per GB lebih murah mana?", uses: [0], reply: "Per GB, Paket [[Santai=>Kilat]] lebih murah."}
    - {user: "Jelaskan paket yang 25 GB.", uses: [0], reply: "Itu Paket [[Santai=>Kilat]]. Paket ini [[sisa kuotanya dapat diakumulasi=>memberi bonus 60 menit telepon]]."}
    - {user: "Saya pergi tiga minggu. Masa aktif Kilat cukup?", uses: [0], reply: "Masa aktif 14 hari [[lebih pendek=>lebih panjang]] daripada perjalanan Anda."}
- domain: "school attendance and trips"
  language: en
  context: ["Pupils need at least 90% attendance to join the ski trip; the rule is waived for those with a medical note. The trip costs £420, with a £100 deposit. The coach has 48 seats, and 41 are taken. Forms are due on 15 November."]
  answers:
    - {user: "My son's at 87%, no medical note.", uses: [0], reply: "At 87% he [[falls below=>meets]] the attendance requirement."}
    - {user: "She has 82% but we have a medical note.", uses: [0], reply: "Her attendance [[won't stop her going=>rules her out of the trip]]."}
    - {user: "I've paid the deposit and another £150. What's left?", uses: [0], reply: "You still owe [[£170=>£270]]."}
    - {user: "Is there room for a group of nine?", uses: [0], reply: "[[No, only seven seats are=>Yes, nine seats are still]] free."}
    - {user: "Handed the form in on 12 November. OK?", uses: [0], reply: "That was three days [[before=>after]] the deadline."}
    - {user: "He attended 95 of 100 days.", uses: [0], reply: "That puts him [[above=>below]] the 90% needed."}
- domain: "cloud usage tool"
  language: en
  context: ['get_usage result: {"plan": "Team", "storage_limit_gb": 500, "projects": {"atlas": 210, "birch": 145, "cedar": 95}, "seats": 10, "seats_used": 8}', "Project sizes are in GB. Single uploads are limited to 5 GB. Seats beyond the plan's ten cost $7 each per month."]
  answers:
    - {user: "How much space am I using?", uses: [0], reply: "Your projects total [[450=>355]] GB. That leaves [[50=>145]] GB free."}
    - {user: "Room for another 80 GB?", uses: [0], reply: "Another 80 GB would [[take you over=>keep you under]] your 500 GB limit."}
    - {user: "Is an 800 MB file too big?", uses: [1], reply: "[[No, it's well below=>Yes, it's well above]] the 5 GB upload limit."}
    - {user: "Adding five people, extra cost?", uses: [0, 1], reply: "You'd pay [[$21=>$35]] more a month."}
    - {user: "Which project is smallest?", uses: [0, 1], reply: "[[Cedar=>Birch]] is the smallest. It takes up [[95=>210]] GB."}
    - {user: "Is atlas bigger than the other two together?", uses: [0], reply: "Atlas is [[smaller=>larger]] than birch and cedar combined."}
- domain: "klub sepak bola"
  language: id
  context: ["Rangga Saputra adalah kapten Persada Muara; ia bek yang bergabung pada 2019 dan mencetak 3 gol musim ini. Yosep Kambu, penyerang, datang pada 2022 dari Bintang Timur dan mencetak 14 gol. Tim ini meraih 10 kemenangan, 4 seri, dan 6 kekalahan. Menang bernilai tiga poin dan seri satu poin."]
  answers:
    - {user: "Siapa kaptennya?", uses: [0], reply: "Kaptennya [[Rangga Saputra=>Yosep Kambu]]. Ia bergabung pada [[2019=>2022]]."}
    - {user: "Ceritakan tentang Yosep.", uses: [0], reply: "Yosep bermain sebagai [[penyerang=>bek]]. Dia [[didatangkan dari Bintang Timur=>juga menjabat kapten tim]]."}
    - {user: "Poin tim berapa?", uses: [0], reply: "Persada Muara mengumpulkan [[34=>30]] poin dari 20 laga."}
    - {user: "Selisih gol mereka berdua?", uses: [0], reply: "Yosep mencetak 11 gol lebih [[banyak=>sedikit]] daripada Rangga."}
    - {user: "Siapa yang lebih lama di klub?", uses: [0], reply: "[[Rangga=>Yosep]] datang tiga tahun lebih dulu."}
- domain: "appliance warranty"
  language: en
  context: ["The washer has a 24-month warranty on parts and labour; the motor alone is covered for 10 years. Commercial use voids all cover. Out-of-warranty visits cost $85 plus parts. A pump is $60 and a door seal $35. The drum takes loads of up to 8 kg."]
  answers:
    - {user: "Pump failed after 30 months at home.", uses: [0], reply: "At 30 months the pump is [[no longer=>still]] under warranty. The repair would cost [[$145=>$60]]."}
    - {user: "Motor died after 6 years, home use.", uses: [0], reply: "The motor is [[still covered=>out of warranty]]."}
    - {user: "It's a year and a half old, home use, pump's faulty.", uses: [0], reply: "Eighteen months is [[inside=>outside]] the warranty period."}
    - {user: "Used in my laundrette, motor went after 8 months.", uses: [0], reply: "Your motor [[isn't covered, as the machine was used commercially=>is covered, as it's under 10 years old]]."}
    - {user: "Can I wash a 9.5 kg load?", uses: [0], reply: "That's 1.5 kg [[more=>less]] than the drum can take."}
- domain: "sewa mobil"
  language: id
  context: ["Penyewa harus berusia minimal 21 tahun. Mobil kota disewakan Rp300.000 per hari dan memuat 4 orang; minibus Rp550.000 per hari dan memuat 7 orang. Jarak tempuh gratis 200 km per hari, selebihnya Rp2.000 per km. Pembatalan gratis hingga 48 jam sebelum pengambilan, kecuali pada libur Lebaran."]
  answers:
    - {user: "Umur saya 19, boleh sewa?", uses: [0], reply: "Usia Anda [[belum=>sudah]] memenuhi batas minimal 21 tahun."}
    - {user: "Kami berenam, muat di minibus?", uses: [0], reply: "Enam orang [[masih muat di=>melebihi kapasitas]] minibus. Tarif hariannya [[Rp550.000=>Rp300.000]]."}
    - {user: "Sehari pakai mobil kota, 260 km. Total?", uses: [0], reply: "Totalnya [[Rp420.000=>Rp820.000]]."}
    - {user: "Sewa untuk libur Lebaran, batal lima hari sebelumnya. Gratis?", uses: [0], reply: "Pembatalan Anda [[tidak gratis karena jatuh pada libur Lebaran=>gratis karena lebih dari 48 jam sebelumnya]]."}
    - {user: "Dua mobil kota atau satu minibus, murah mana?", uses: [0], reply: "[[Satu minibus=>Dua mobil kota]] lebih hemat Rp50.000 per hari."}
- domain: "running club results"
  language: en
  context: ["In Sunday's 10 km, Hana Brook finished in 44:20 and Carla Mendes in 42:50. Brook, a teacher, runs for Riverside; Mendes, a vet, runs for Hilltop. A time under 43:00 qualifies for the county final. Entry to the final is £15, free for under-18s."]
  answers:
    - {user: "Who was faster?", uses: [0], reply: "[[Mendes=>Brook]] was faster. The gap was [[a minute and a half=>two and a half minutes]]."}
    - {user: "Did Brook qualify?", uses: [0], reply: "Her 44:20 was [[too slow=>fast enough]] for the county final."}
    - {user: "Tell me about Carla.", uses: [0], reply: "Carla Mendes [[made=>missed]] the qualifying time by ten seconds. She runs for [[Hilltop=>Riverside]]."}
    - {user: "Who's Hana?", uses: [0], reply: "Hana Brook is a [[Riverside=>Hilltop]] runner. She works as a [[teacher=>vet]]."}
    - {user: "I'm 16 and ran 41:30. What do I pay for the final?", uses: [0], reply: "You'll pay [[nothing=>£15]] to enter."}
- domain: "bank transfer limits"
  language: en
  context: ['account_summary: {"balance": 1840, "daily_transfer_limit": 1000, "sent_today": 650, "currency": "USD"}', "Transfers between your own accounts don't count toward the daily limit. The $8 monthly fee is waived while the balance stays at or above $1,500. Transfers made after 5 pm arrive the next working day; earlier ones arrive the same day."]
  answers:
    - {user: "Can I send my landlord $500 today?", uses: [0], reply: "[[No, only $350 of today's limit remains=>Yes, $500 fits in what remains of today's limit]]."}
    - {user: "What about $200 to my sister?", uses: [0], reply: "That would bring today's total to $850, which is [[under=>over]] your limit."}
    - {user: "Moving $900 to my own savings, does the limit block it?", uses: [1], reply: "The daily limit [[doesn't apply to=>blocks]] that transfer."}
    - {user: "If I spend $400, is the fee still waived?", uses: [0, 1], reply: "You'd be left with [[$1,440=>$1,540]]. That is [[too little=>enough]] to keep the waiver."}
    - {user: "Sent one at 3:30 pm Tuesday. When does it land?", uses: [1], reply: "It arrives on [[Tuesday=>Wednesday]]."}
- domain: "cuti dan lembur karyawan"
  language: id
  context: ["Cuti tahunan 12 hari diberikan setelah masa kerja 12 bulan. Lembur dibayar Rp40.000 per jam, kecuali bagi manajer, yang tidak mendapat uang lembur. Sakit lebih dari 2 hari memerlukan surat dokter. Bu Sinta mengurus penggajian di lantai 2, sedangkan Bu Maya mengurus rekrutmen di lantai 5."]
  answers:
    - {user: "Saya baru 8 bulan kerja, sudah dapat cuti tahunan?", uses: [0], reply: "[[Belum, Anda perlu menunggu empat bulan lagi=>Sudah, Anda berhak atas 12 hari]]."}
    - {user: "Saya staf, lembur 3 jam Senin dan 2 jam Rabu.", uses: [0], reply: "Uang lembur Anda [[Rp200.000=>Rp120.000]]."}
    - {user: "Saya manajer, lembur 4 jam dapat berapa?", uses: [0], reply: "Anda [[tidak mendapat uang lembur=>mendapat Rp160.000]]."}
    - {user: "Sakit sehari, perlu surat dokter?", uses: [0], reply: "Untuk sakit satu hari, surat dokter [[tidak diperlukan=>wajib dilampirkan]]."}
    - {user: "Soal gaji tanya siapa?", uses: [0], reply: "Penggajian diurus Bu [[Sinta=>Maya]]. Beliau ada di lantai [[2=>5]]."}
