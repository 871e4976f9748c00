import Calc
import Testing

struct Zero {
    @Test("adds nothing") func adds() {
        #expect(add(1, 0) == 1)
    }

    @Test(.disabled("not yet")) func isSkipped() {}
}
