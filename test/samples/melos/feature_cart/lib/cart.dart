int total(int price, int count) => price * count;
