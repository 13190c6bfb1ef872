# Model-written and model-labelled.
- domain: "record: taqueria"
  language: en
  context:
    - '{"name": "Tres Garzas Taqueria", "address": "418 Almond St", "city": "Port Selden", "categories": "Mexican, Tacos, Restaurants", "hours": {"Tuesday": "11:0-21:0", "Wednesday": "11:0-21:0", "Thursday": "11:0-21:0", "Friday": "11:0-23:30", "Saturday": "11:0-23:30", "Sunday": "9:0-15:0"}, "attributes": {"Parking": {"garage": false, "street": true, "lot": false, "valet": null}, "Reservations": false, "OutdoorSeating": true, "WiFi": null, "TakeOut": true, "GoodForGroups": true, "Music": null, "Ambience": {"casual": true, "romantic": false, "trendy": null}}, "average_stars": 4.0, "reviews": [{"stars": 5, "text": "The al pastor is the best I have had in years and the salsa bar has six kinds. Our server Nina kept the chips coming."}, {"stars": 2, "text": "Waited 40 minutes on a Friday for a fish taco that came out soggy. Horchata was nice, I will give them that."}, {"stars": 4, "text": "Huge burritos for eleven dollars. Gets loud inside so we sat on the patio."}]}'
  answers:
    - user: "Write an objective overview of this business from the JSON."
      uses: [0]
      reply: "Tres Garzas Taqueria is a [[casual=>family-owned]] Mexican restaurant at 418 Almond St in Port Selden. It opens from 11 AM to 9 PM [[Tuesday to Thursday=>Monday to Thursday]], staying open until 11:30 PM on Fridays and Saturdays. The restaurant offers takeout and outdoor seating, but [[does not take reservations=>has no WiFi]]. It averages [[four=>five]] stars. Customers praised the al pastor and the size of the burritos. One diner, however, reported a long wait and a soggy [[fish taco=>burrito]]."
    - user: "Describe this place, including what reviewers say."
      uses: [0]
      reply: "Located in Port Selden, Tres Garzas Taqueria serves tacos and other Mexican food[[=> made from locally sourced ingredients]]. It is suitable for groups, and parking is available [[on the street=>on the street and in a lot]]. Sunday hours are shorter, from 9 AM to 3 PM. Reviews are mostly positive, with one guest highlighting [[a salsa bar with six varieties=>the live mariachi music]]. A less satisfied customer [[still enjoyed=>also disliked]] the horchata. Overall, it is a well-rated spot, though it can be noisy indoors."
- domain: "record: hotel"
  language: en
  context:
    - '{"name": "The Larkmoor Inn", "town": "Aldwick Bay", "rooms": 34, "check_in": "15:0", "check_out": "10:30", "reception": {"Mon-Fri": "7:0-23:0", "Sat": "8:0-23:0", "Sun": "8:0-20:0"}, "amenities": {"pool": false, "sauna": true, "gym": null, "bar": true, "lift": false, "wifi": "free", "airport_shuttle": null, "parking": {"on_site": true, "fee_per_night_gbp": 8, "ev_charging": false}}, "policies": {"pets": true, "smoking": false, "breakfast_included": false}, "from_price_gbp": 96, "rating": 3.5, "reviews": [{"stars": 5, "text": "Sea view from room 21 was glorious and they left a biscuit out for our spaniel. Bed very comfortable."}, {"stars": 2, "text": "Dragged cases up three flights. Shower was lukewarm both mornings. Reception were apologetic but nothing got fixed."}, {"stars": 3, "text": "Five minutes on foot to the beach. Breakfast at 14 pounds is steep for what it is, though the kippers were good."}]}'
  answers:
    - user: "Write an overview of the hotel using only this data."
      uses: [0]
      reply: "The Larkmoor Inn is a [[34-room=>Victorian]] hotel in Aldwick Bay with prices starting at £96. Facilities include a bar, free WiFi and a [[sauna=>gym]]. Guests can park on site [[for £8 a night=>free of charge]]. Check-in is at 3 PM and check-out at 10:30 AM. Reviews are mixed, and the overall rating is 3.5. One visitor loved the sea view and the bed, while another complained about [[a lukewarm shower=>rude reception staff]]."
    - user: "Summarise this listing for a traveller."
      uses: [0]
      reply: "This pet-friendly, non-smoking inn is, according to one guest, a five-minute [[walk=>drive]] from the beach. There is no [[lift=>airport shuttle]] and no pool. Reception is staffed until 11 PM [[every day except Sunday=>every day]]. Breakfast is not included, and one reviewer found it overpriced [[despite liking the kippers=>and the kippers poor]]. [[A dog owner mentioned that a biscuit was left out for their pet.=>Dogs are provided with their own beds and bowls.]] Guest scores range from two to five stars."
- domain: "record: used car"
  language: en
  context:
    - '{"listing": "2019 Norvane Kestrel 1.6 SE", "body": "estate", "fuel": "diesel", "gearbox": "manual", "mileage": 58200, "price": 11450, "currency": "GBP", "previous_owners": 2, "features": {"cruise_control": true, "heated_seats": false, "sat_nav": true, "sunroof": null, "tow_bar": true, "parking": {"rear_sensors": true, "front_sensors": false, "camera": null}}, "history": {"full_service": true, "accident_free": null, "warranty_months": 3}, "dealer": {"name": "Ottery Motors", "part_exchange": true, "finance": null, "hours": {"Monday": "9:0-17:30", "Tuesday": "9:0-17:30", "Wednesday": "9:0-17:30", "Thursday": "9:0-19:0", "Friday": "9:0-17:30", "Saturday": "10:0-16:0"}, "rating": 4.5, "reviews": [{"stars": 5, "text": "No pressure at all, and they gave me a fair figure for my old hatchback."}, {"stars": 3, "text": "Car is fine but the spare key took three weeks to arrive and I had to chase twice."}]}}'
  answers:
    - user: "Turn this into a short listing description."
      uses: [0]
      reply: "This 2019 Norvane Kestrel 1.6 SE is a diesel estate with a manual gearbox, priced at £11,450. It shows 58,200 on the clock and has [[had two previous owners=>never been in an accident]]. Equipment includes cruise control, sat nav, a tow bar and [[rear=>front and rear]] parking sensors. It comes with a full service history and a three-[[month=>year]] warranty. The seller, Ottery Motors, [[accepts part exchange=>offers finance]]. The dealer is well rated, at 4.5 stars."
    - user: "Give an overview of the car and the seller."
      uses: [0]
      reply: "Ottery Motors is selling a Kestrel estate for just under £11,500[[=>, well below its market value]]. The car has navigation but lacks [[heated seats=>a reversing camera]]. [[The record does not say whether it has a sunroof.=>The record does not say whether it has a tow bar.]] The dealership opens at 9 AM on weekdays and closes at 5:30 PM, apart from [[Thursday=>Friday]], when it runs until 7 PM. One buyer appreciated the lack of sales pressure. Another had to wait three weeks for [[a spare key=>the car]]."
- domain: "data usaha: kedai kopi"
  language: id
  context:
    - '{"nama": "Kopi Teras Jati", "alamat": "Jl. Kenari 27", "kota": "Salatiga", "kategori": "Kafe, Roti, Sarapan", "jam": {"Senin": "7:0-21:0", "Selasa": "7:0-21:0", "Rabu": "7:0-21:0", "Kamis": "7:0-21:0", "Jumat": "13:0-22:0", "Sabtu": "7:0-23:0", "Minggu": "7:0-23:0"}, "atribut": {"wifi": true, "musala": true, "area_luar": true, "reservasi": null, "pesan_antar": false, "musik_live": null, "parkir": {"motor": true, "mobil": false}, "pembayaran": {"tunai": true, "qris": true, "kartu_kredit": false}}, "rating": 4.3, "ulasan": [{"bintang": 5, "teks": "Kopi susu gula arennya juara, colokan ada di tiap meja jadi betah nugas sampai sore."}, {"bintang": 3, "teks": "Croissant keras dan dingin. Untung baristanya ramah dan mau mengganti dengan roti bakar."}, {"bintang": 4, "teks": "Harga bersahabat, mulai 15 ribu. Malam Minggu susah dapat kursi, datanglah lebih awal."}]}'
  answers:
    - user: "Buat gambaran objektif tentang usaha ini dari data."
      uses: [0]
      reply: "Kopi Teras Jati adalah kafe di Jl. Kenari 27, Salatiga[[=>, yang menyangrai biji kopinya sendiri]]. Kafe ini buka pukul 07.00 sampai 21.00 dari Senin hingga [[Kamis=>Jumat]]. Fasilitasnya meliputi WiFi, musala, dan [[tempat duduk di luar=>musik live]]. Pembayaran bisa tunai atau lewat QRIS. Rating rata-ratanya [[4,3=>5]]. Seorang pelanggan memuji kopi susu gula aren, sedangkan yang lain mengeluhkan [[croissant=>roti bakar]] yang keras."
    - user: "Ringkas data kafe ini."
      uses: [0]
      reply: "Kafe di Salatiga ini buka setiap hari, dan pada akhir pekan baru tutup pukul [[11 malam=>9 malam]]. Parkir tersedia untuk [[motor saja=>motor dan mobil]]. Tempat ini tidak melayani [[pesan antar=>reservasi]]. Menurut ulasan, harganya terjangkau dan baristanya ramah. [[Seorang pengunjung menyebut setiap meja punya stopkontak.=>Interiornya bergaya joglo dengan perabot kayu jati.]] Secara umum, tanggapan pelanggan cukup positif."
- domain: "record: dental clinic"
  language: en
  context:
    - '{"name": "Fennel Row Dental", "city": "Marlow Falls", "state": "OH", "services": ["cleanings", "fillings", "crowns", "whitening", "root canals"], "hours": {"Monday": "8:0-17:0", "Tuesday": "8:0-17:0", "Wednesday": "10:0-19:0", "Thursday": "8:0-17:0", "Friday": "8:0-12:30"}, "attributes": {"AcceptsInsurance": true, "ByAppointmentOnly": true, "NewPatients": true, "Sedation": null, "PaymentPlans": null, "EmergencyLine": false, "Access": {"wheelchair": true, "parking_lot": true}, "Languages": ["English", "Spanish"]}, "stars": 4.5, "review_count": 88, "reviews": [{"stars": 5, "text": "I am a nervous patient and Dr. Okafell explained each step before doing it. Crown fits perfectly."}, {"stars": 3, "text": "Hygienist was gentle, but I got billed twice and it took a month to get the refund."}, {"stars": 5, "text": "Seen right on time. My six year old loved picking a toy from the chest afterwards."}]}'
  answers:
    - user: "Write a neutral profile of this practice."
      uses: [0]
      reply: "Fennel Row Dental in Marlow Falls, Ohio, provides cleanings, fillings, crowns, [[root canals=>implants]] and whitening. It sees patients by appointment only and is taking on new ones. The office is open on weekdays, with a late finish at 7 PM on Wednesday and an early one at 12:30 [[PM=>AM]] on Friday. It accepts insurance [[and is wheelchair accessible=>but does not offer payment plans]]. The practice holds 4.5 stars from 88 reviews. One nervous patient valued [[having every step explained=>the sedation options]]."
    - user: "What should a new patient know? Use the record."
      uses: [0]
      reply: "Fennel Row Dental is a highly rated clinic[[ where both English and Spanish are spoken=> that has served the community for decades]]. Doors open at 8 AM [[on four of the five weekdays=>Monday through Friday]]. There is a parking lot, [[but no=>as well as an]] emergency line. Reviewers mention a gentle hygienist and being seen punctually. One person was charged twice and [[waited a month for=>never received]] the refund. A parent said that their child enjoyed choosing a toy after the visit."
- domain: "record: job ad"
  language: en
  context:
    - '{"title": "Warehouse Shift Lead", "employer": "Brindle Freight", "location": "Tarnside", "contract": "permanent", "pay": {"min": 24, "max": 28, "unit": "USD/hour"}, "shifts": {"Monday": "6:0-14:30", "Tuesday": "6:0-14:30", "Wednesday": "6:0-14:30", "Thursday": "14:0-22:30", "Friday": "14:0-22:30"}, "team_size": 12, "requirements": {"experience_years": 2, "forklift_certificate": true, "degree": false, "driving_license": null}, "benefits": {"health": true, "dental": true, "retirement_match": null, "bonus": false, "paid_leave_days": 18, "free_meals": false, "relocation": null}, "employer_rating": 3.4, "employee_reviews": [{"stars": 4, "text": "Pay always lands on time and I was promoted inside a year. Good crew on the floor."}, {"stars": 2, "text": "Building is freezing in January and overtime gets announced at the last minute. Scanners are new, at least."}]}'
  answers:
    - user: "Describe this vacancy in a paragraph."
      uses: [0]
      reply: "Brindle Freight is hiring a permanent Warehouse Shift Lead in Tarnside at $24 to $28 an hour. The role involves a team of twelve[[=> and reports to the operations manager]]. Shifts run from 6 AM to 2:30 PM [[Monday to Wednesday=>all week]]. Applicants need two years of experience and a [[forklift certificate=>driving license]], but no degree. Benefits include health and dental cover and [[18 days of paid leave=>an annual bonus]]. Employee opinion is divided, with the company rated 3.4."
    - user: "Overview of the job and employer please"
      uses: [0]
      reply: "This is a weekday warehouse job paying [[up to=>at least]] $28 per hour. Thursday and Friday shifts begin at 2 PM and end at 10:30 PM. The employer does not provide [[free meals=>a retirement match]]. One employee reports punctual pay and a promotion within twelve months. Another criticizes [[the cold building=>the outdated scanners]] and short-notice overtime. Brindle Freight's overall rating is [[3.4=>4]] stars."
- domain: "record: rental flat"
  language: en
  context:
    - '{"property": "Flat 4B, Quillon Court", "area": "Eastmere", "bedrooms": 2, "bathrooms": 1, "size_m2": 64, "floor": 4, "rent_eur_month": 1180, "deposit_eur": 2360, "min_term_months": 12, "included": {"water": true, "heating": true, "electricity": false, "internet": null}, "features": {"furnished": false, "balcony": true, "dishwasher": true, "washing_machine": null, "lift": true, "bike_store": true, "car_space": false}, "pets": {"cats": true, "dogs": false}, "viewings": {"Tuesday": "17:0-19:0", "Saturday": "10:0-13:30"}, "building_rating": 3.9, "tenant_reviews": [{"stars": 5, "text": "Caretaker fixed our tap the same day. Tram stop is right outside and the courtyard is lovely in summer."}, {"stars": 3, "text": "Bright rooms but thin walls, I know my neighbour by his cough. Bin room overflows after weekends."}]}'
  answers:
    - user: "Write a factual description of this flat."
      uses: [0]
      reply: "Flat 4B at Quillon Court is [[an unfurnished=>a newly renovated]] two-bedroom home of 64 m² in Eastmere. The monthly rent of €1,180 covers water and [[heating=>electricity]]. It is on the fourth floor, with a lift, and has a balcony[[=> overlooking the courtyard]]. The deposit equals [[two months=>one month]] of rent, and the minimum term is a year. Cats are allowed, but dogs are not. Viewings are held on Tuesdays from 5 to 7 PM and Saturdays from 10 AM to 1:30 PM."
    - user: "Summarise listing and tenant feedback."
      uses: [0]
      reply: "This two-bedroom, one-bathroom flat comes with a [[dishwasher=>washing machine]] and bicycle storage. [[No car space is provided.=>Internet is not included in the rent.]] The building is rated 3.9. One tenant praised the caretaker for a same-day repair and noted a [[tram stop=>supermarket]] just outside. Another liked the light but [[could hear a neighbour through the walls=>found the rooms cramped]]. That reviewer also said that the bin room overflows after weekends."
