export function total(prices, discount = 0) {
  return prices.reduce((sum, price) => sum + price, 0) * (1 - discount);
}
