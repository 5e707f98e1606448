/** Words in lower case and without accents, as `wordsOf` gives them. */
export type WordList = ReadonlySet<string>;

const list = (text: string): WordList => new Set(text.trim().split(/\s+/));

/** A field whose name ends in one of these holds a label, even if it is written in digits. */
export const IDENTIFIER =
  list(`id ids uuid guid key code no nr num number nummer numero ref reference referenz tunnus sku ean upc
  isbn gtin iban bic blz mcc zip zipcode postcode postal plz phone telephone tel mobile fax ssn pin account acct konto
  kontonummer card check cheque invoice order ticket serial version port index idx seq sequence row line
  page room floor status priority severity tier class store branch customer user employee patient`);

/** Of those, the ones that may also head amounts. */
export const PAID_BY = list("card check cheque invoice");

/** Numbers that place a record in time or space, or describe its allowed range: nothing to aggregate. */
export const COORDINATE =
  list(`year yr jahr annee ano season quarter month monat week weekday day hour minute date datum
  timestamp epoch dt lat latitude lon lng longitude deg bearing heading timezone offset position`);
export const BOUND = list("ref reference normal range threshold lower upper");

/** Levels and rates: they have a mean and extremes, but no total. */
export const LEVEL =
  list(`pct percent percentage prozent rate ratio share avg average mean median per rating rank ranking stars score
  grade gpa satisfaction csat nps age temp temperature feels celsius fahrenheit pressure humidity speed gust velocity
  visibility clouds altitude elevation depth height width length level balance saldo kontostand solde bal apr apy
  margin probability bmi bmr pulse bpm systolic diastolic glucose cholesterol ph voltage concentration density latency
  elapsed resolution response wait cumulative running ytd open close high low highest lowest minimum maximum max min limit odometer zahlerstand meterstand`);

export const ANALYTE =
  list(`cholesterol hdl ldl triglycerides hemoglobin haemoglobin hematocrit hba1c platelet platelets wbc rbc
  creatinine bilirubin albumin`);

export const MONEY =
  list(`amount amt price cost costs fee fees tax vat revenue sales income expense expenses spend spent
  spending budget budgeted actual salary wage pay payment paid profit balance debit credit charge charges subtotal gross refund
  rent premium money cash withdrawal withdrawals deposit deposits betrag umsatz preis kosten saldo kontostand montant
  prix solde importe monto precio importo valor bedrag belopp belop kwota сумма 金额 金額`);
/** Beside a quantity, these are of one piece. */
export const PER_PIECE = list("price preis prix precio prezzo weight");
/** Money and counts that may well have three decimals. */
export const FINELY_DIVIDED = list("price preis prix precio prezzo rate per unit units quantity qty menge btc eth");
/** What is "spent" or "paid" need not be money. */
export const DURATION = list("time hours hrs minutes mins seconds days weeks months years");
/** Amounts in these have no decimals to keep. */
export const MINOR_UNIT = list("cents pence minor");
export const STOCK = list("quantity qty stock inventory units unit sku menge anzahl bestand");
export const SUM = list("total sum");
export const COUNTED = list(`quantity qty units count sold orders visits visitors views clicks impressions downloads
  signups votes population calories steps menge anzahl`);
/** Other things that add up. */
export const QUANTITY = list(`consumption usage used energy volume distance duration stock inventory pages bytes mass
  points pts goals items pieces sessions users requests errors calls messages nights rainfall rain precipitation import export
  imported exported generation production verbrauch bezug einspeisung consommation consumo verbruik forbruk forbrug
  forbrukning kulutus zuzycie spotreba quantite cantidad quantita aantal antal ilosc количество 数量`);
/** Units of what adds up, and of what does not. */
export const QUANTITY_UNIT =
  list(`kwh wh mwh gwh m3 ccf hcf therm therms gal gallons litres liters l ml kg g t lb lbs oz
  km mi miles kcal kj gj mb gb tb pcs hours hrs minutes mins seconds days`);
export const LEVEL_UNIT = list("kw mw hz hpa mmhg mmol dl ppm kmh mph");
/** Of a body, these are readings; of parcels, they add up. */
export const WEIGHT = list("weight mass gewicht poids peso");
/** Names that say nothing of what was measured. */
export const GENERIC = list(
  "value values result reading measurement total sum wert ergebnis messwert valeur resultat resultado risultato uitslag wynik tulos результат 结果 結果",
);

/** A signed column of one of these names is a ledger, whose money in and out are totalled apart. */
export const LEDGER = list(`amount amt value total sum betrag umsatz montant importe monto importo valor bedrag belopp
  belop kwota сумма 金额 金額`);
/** So is a column that has one of these for its whole name. */
export const GROSS = list("gross brutto brut bruto");
export const MONEY_OUT = list(`debit debits dr out outflow outgoing withdrawal withdrawals expense expenses spend
  spent spending cost costs charge charges purchase purchases soll ausgabe ausgaben ausgang belastung lastschrift
  depense depenses cargo cargos gasto gastos debito uscite addebiti af debe saidas uttag obciazenia 支出 出金`);

/** Labels of records that tell which sign spending has. */
export const INCOME_LABEL =
  list(`income salary paycheck paycheque payroll wages refund refunds credits cashback dividend dividends
  revenue sales gehalt lohn einkommen einnahmen salaire revenus nomina sueldo ingresos stipendio salaris`);
export const SPENDING_LABEL = list(`rent mortgage housing groceries grocery food dining restaurant restaurants coffee
  utilities transport transportation travel fuel gas shopping entertainment subscriptions insurance health supplies merchandise gasoline supermarket supermarkets pharmacy bills clothing
  miete lebensmittel loyer aluguel courses alimentation alquiler comida affitto huur boodschappen`);
/** A category that is money in even where amounts have no sign. */
export const INCOME_CATEGORY = list(
  "income salary paycheck paycheque gehalt einkommen einnahmen salaire revenus ingresos",
);

export const CATEGORY = list(
  "category categories kategorie categorie categoria kategori kategoria категория 类别 分类 分類 カテゴリ",
);
/** Fields to break totals down by, best first. */
export const GROUPS: readonly WordList[] = [
  CATEGORY,
  list("subcategory department group segment region project team product brand topic type kind class status priority"),
  list(
    "merchant payee vendor supplier counterparty empfanger beneficiaire customer client account channel country city severity",
  ),
];
export const NAME = list("name title label nom nombre naam bezeichnung");
/** Fields that name their record, best first. */
export const NAMES: readonly WordList[] = [
  NAME,
  list("merchant payee vendor counterparty empfanger zahlungsempfanger item product subject test"),
  list("description narration narrative beschreibung verwendungszweck buchungstext libelle concepto omschrijving"),
];
export const PROSE = list("note notes memo comment comments text body url link logo icon image email address");
/** Fields that say what a generic `value` is a measurement of. */
export const MEASURED = list(`test analyte biomarker marker metric measure measurement parameter indicator sensor
  variable observation component register analyse analysis exam examen prueba untersuchung`);
export const CURRENCY_FIELD = list(
  "currency ccy curr wahrung waehrung devise moneda divisa valuta moeda waluta munt mena valuutta валюта 币种 通貨",
);
export const UNIT_FIELD = list("unit units uom einheit unite unidad unita eenheid enhet yksikko jednostka");

/** In a field of one of these names, a number is a date too. */
export const DATE_FIELD = list("date datum dato fecha dt buchungstag buchungsdatum timestamp datetime дата 日期 日付");
/** Dates that are not when the record happened. */
export const SIDE_DATE = list(
  "due value valuta birth dob updated modified closed resolved expiry expires end settled valutadatum wertstellung rentedatum valeur statement",
);

/** An object of numbers under one of these names lists the parts of a whole. */
export const PARTS = list(
  "by spending spend expenses costs budget budgets categories breakdown allocation sales revenue",
);
/** Keys that are no part of a whole beside their siblings. */
export const NOT_A_PART = list("id subtotal net income salary revenue profit savings weight count year price");
