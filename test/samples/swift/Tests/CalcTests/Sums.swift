import Calc
import XCTest

final class CalcTests: XCTestCase {
    func testAdds() { XCTAssertEqual(add(1, 2), 3) }

    func testFailsOnPurpose() {
        XCTAssertEqual(add(2, 2), 5)
    }
}
