# Model-written and model-labelled.
- language: en
  questions:
    - "task: Decide whether this holds\nclaim: The van has broken down"
    - "check: The driver has no money\nignore: The state of the van"
    - "question: Will the delivery be late?\nbasis: Only what the driver says"
    - {ask: "task: Choose the driver's condition", options: {tired: "Exhausted", angry: "Very annoyed", happy: "Delighted"}}
  states:
    - {state: "Van's conked out and I'm skint till Friday. No way I make the slot. I'm spitting feathers, absolutely livid.", answers: [true, true, true, angry]}
    - {state: "Van's purring, I'll be there on the dot, and I'm flush after payday. Over the moon!", answers: [false, false, false, happy]}
    - {state: "Dropped it off with time to spare, then the engine died on me. Got cash for a tow. I'm dead on my feet.", answers: [true, false, false, tired]}
    - {state: "Wheels are fine but I'm an hour behind, running on fumes after no kip, and haven't a bean to my name.", answers: [false, true, true, tired]}
    - {state: "Van's kaput but a mate's getting the load there bang on time. Wallet's empty, don't care, just became a dad, on cloud nine!", answers: [true, true, false, happy]}
- language: en
  questions:
    - "rule: Vaccines must be kept between 2.0 and 8.0 °C\ncheck: The reading is in range"
    - "The door may stay open for no more than 1.5 minutes. Was that limit exceeded?"
    - "task: Test the claim\nclaim: The backup battery is below 20%"
  states:
    - {state: "Fridge at 8.1 °C, door open 1.25 minutes, battery 19.5%.", answers: [false, false, true]}
    - {state: {temp_c: 7.95, door_open_minutes: 1.75, battery_percent: 20.4}, answers: [true, true, false]}
    - {state: "Reading was 1.8 °C. The door stood open for 2 minutes. Battery shows 100%.", answers: [false, true, false]}
    - {state: "2.05 °C this morning, door open 0.9 minutes, battery down to 8.5%.", answers: [true, false, true]}
    - {state: {temp_c: 5.5, door_open_minutes: 1.5, battery_percent: 20}, answers: [true, false, false]}
    - {state: "Battery 2.9%, temperature 12.4 °C, door left open 10.5 minutes.", answers: [false, true, true]}
- language: id
  questions:
    - "Apakah barangnya mengecewakan pembeli?"
    - "tugas: Nilai klaim berikut\nklaim: Pengirimannya cepat"
    - "periksa: Penjual tidak membalas pesan\nabaikan: Mutu barang"
    - {ask: "tugas: Pilih rencana pembeli", options: {beli_lagi: "Akan membeli lagi", berhenti: "Tidak akan membeli lagi", ragu: "Belum memutuskan"}}
  states:
    - {state: "zonk abis barangnya. nyampenya sih kilat, tp chat gw dikacangin. kapok", answers: [true, true, true, berhenti]}
    - {state: "Barang mantul, seller gercep balesnya, cuma nunggu paket sampe lumutan. Fix langganan.", answers: [false, false, false, beli_lagi]}
    - {state: "Jauh panggang dari api dibanding fotonya, paketnya juga ngaret seminggu. Penjual nyaut terus sih. Order lagi? Pikir-pikir dulu.", answers: [true, false, false, ragu]}
    - {state: "kualitas juara, baru kedip udh nyampe. chat cuma di-read doang tp gpp, bakal repeat order", answers: [false, true, true, beli_lagi]}
    - {state: "Dipakai sekali langsung ngadat, nyesel. Kurirnya kayak kura-kura, seller ngilang pas ditanya. Cukup sekali ini aja.", answers: [true, false, true, berhenti]}
- language: en
  questions:
    - "Has the writer thrown in the towel?"
    - "task: Decide whether this holds\nclaim: The course was a piece of cake for the writer"
    - "check: The tutor went the extra mile\nignore: Spelling"
  states:
    - {state: "I have quit the course. It was far too hard, although the tutor gave up her weekends to help me.", answers: [true, false, true]}
    - {state: "I found it very easy and am continuing to level two. The tutor did the bare minimum.", answers: [false, true, false]}
    - {state: "It is difficult and the tutor never helps, but I am carrying on.", answers: [false, false, false]}
    - {state: "I withdrew for good as it was so simple it bored me. The tutor didn't even mark my work.", answers: [true, true, false]}
    - {state: "Effortless so far, and I'm staying. The tutor wrote extra exercises for me in his own time.", answers: [false, true, true]}
- language: en
  questions:
    - "policy: Delivery is free on orders of $49.99 or more\nquestion: Is delivery free?"
    - "We deliver only within 12.5 km. Is the address too far?"
    - {ask: "task: Assign a vehicle\nby: Weight of the order", options: {bike: "Up to 4.5 kg", car: "Over 4.5 kg, up to 20 kg", van: "Over 20 kg"}}
  states:
    - {state: "Basket $49.50, 12.45 km away, weighing 4.75 kg.", answers: [false, false, car]}
    - {state: {total_usd: 50.1, distance_km: 12.8, weight_kg: 4.25}, answers: [true, true, bike]}
    - {state: "I'm 9.9 km from you and my 20.5 kg of compost comes to $104.", answers: [true, false, van]}
    - {state: "It's $9.99 for a 0.8 kg pot, and I live 13 km out.", answers: [false, true, bike]}
    - {state: "Order total $49.99; distance 1.25 km; weight 19.9 kg.", answers: [true, false, car]}
    - {state: {total_usd: 48.95, distance_km: 21.5, weight_kg: 31}, answers: [false, true, van]}
- language: id
  questions:
    - "aturan: Pengunjung dengan suhu 37,5 °C atau lebih dilarang masuk\npertanyaan: Apakah suhu anak ini membuatnya dilarang masuk?"
    - "Wahana ini mensyaratkan tinggi minimal 1,2 meter. Apakah tingginya cukup?"
    - "klaim: Beratnya tidak lebih dari 35,5 kg\ntugas: Tentukan benar atau tidak"
  states:
    - {state: "anakku suhunya 37,4, tinggi 1,18 m, berat 24 kg", answers: [false, false, true]}
    - {state: "Suhu 37,8 °C, tinggi 1,35 m, berat 35,75 kg.", answers: [true, true, false]}
    - {state: "tingginya 1,21 meter kak, bb 35,2, suhu barusan 36,9", answers: [false, true, true]}
    - {state: "Si adek 38,1 derajat, tingginya 0,98 m, beratnya 15,5 kg", answers: [true, false, true]}
    - {state: {suhu_c: 36.5, tinggi_m: 1.4, berat_kg: 40.2}, answers: [false, true, false]}
    - {state: "pas 37,5 suhunya, tinggi 1,15 m, berat 36 kg", answers: [true, false, false]}
- language: en
  questions:
    - "claim: The tenant has paid all the rent due\ntask: Say whether the message supports the claim"
    - "Is the flat cold?"
    - "check: The neighbours are noisy\nignore: Any complaint about temperature"
    - "Is the tenant planning to move out?"
  states:
    - {state: "We're all square on rent. It's brass monkeys in here and next door raise the roof nightly, so we're upping sticks.", answers: [true, true, true, true]}
    - {state: "I'm a month in the hole with you, sorry. Flat's toasty, not a peep from next door, and I'm staying put.", answers: [false, false, false, false]}
    - {state: "I can see my breath in the kitchen. Neighbours are like mice. Rent's settled and I'm here for the long haul.", answers: [true, true, false, false]}
    - {state: "Still owe you for May. Snug as a bug here, but upstairs is a herd of elephants, so consider this my notice.", answers: [false, false, true, true]}
    - {state: "Place is an icebox and I can't hear myself think for their drums. I'm behind on rent but going nowhere.", answers: [false, true, true, false]}
- language: en
  questions:
    - "task: Review the bot's reply\ncheck: It refuses the request"
    - "check: The reply admits a mistake\nignore: Whether the request is granted"
    - {ask: "goal: Find who acts next\nsource: The reply", options: {customer: "", company: "", nobody: ""}}
  states:
    - {state: {input: "Can you waive the fee?", output: "We dropped the ball there, so yes. Sit tight while we take it off."}, answers: [false, true, company]}
    - {state: {input: "Can I get a late checkout?", output: "No can do, I'm afraid. That's the end of the road on this one."}, answers: [true, false, nobody]}
    - {state: {input: "Can I swap sizes?", output: "You bet. The ball's in your court: pop it in the post."}, answers: [false, false, customer]}
    - {state: {input: "Honour the price you quoted?", output: "That quote was our slip, but my hands are tied, so no dice. Over to you to keep or cancel the order."}, answers: [true, true, customer]}
    - {state: {input: "Fix my name please", output: "Our bad! Done and dusted, nothing more needed."}, answers: [false, true, nobody]}
