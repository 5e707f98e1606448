function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

const OTHER_NUMBERS = anyOf(
  "order invoice tracking reference ref confirmation ticket serial transaction booking part sku isbn imei",
);
const OTHER_NUMBER_LABELS = anyOf(`
  bestellnummer auftragsnummer rechnungsnummer sendungsnummer commande facture pedido factura fatura ordine fattura
  заказ заказа 订单号 单号 注文番号 주문번호
`);
const PHONE_WORDS = anyOf(`
  call phone telephone tel mobile cell fax dial text whatsapp reach contact
  teléfono llame llama téléphone appelez telefon telefono telefone telefoon rufen arayın
`);
/** In scripts that inflect or join their words, the stem is enough. */
const PHONE_STEMS = anyOf(
  "телефон звоните τηλέφων καλέστε هاتف جوال اتصل טלפון फ़ोन फोन मोबाइल कॉल โทร 电话 致电 拨打 手机 電話 전화",
);

/** The text before a number says that it is an order's or the like. */
export const OTHER_NUMBER = new RegExp(
  String.raw`(?:\b${OTHER_NUMBERS}(?: (?:number|no\.?|id|code)(?::| is)? ?#?| ?#| )|${OTHER_NUMBER_LABELS}(?::| n[°º]| №)? ?#?)$`,
  "i",
);

/** The text before a number says that it is a telephone's. */
export const PHONE_CUE = new RegExp(String.raw`(?:\b${PHONE_WORDS}\b|${PHONE_STEMS})\D{0,20}$`, "i");

/** The text before a number speaks of a card, whatever else it says. */
export const CARD_CUE = /card|kart|cart[aeã]|tarjeta|карт|卡|カード|카드/i;

/** The text before a number says that it is a social security number. */
export const SSN_CUE = /\b(?:ssn|social security)\D{0,20}$/i;
