export const id = 470;
export const ids = [470];
export const modules = {

/***/ 85470:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JsonSyntax: () => (/* binding */ JsonSyntax)
/* harmony export */ });
/* harmony import */ var _streamparser_json__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75497);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45340);
/* harmony import */ var _support_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19809);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35670);




/** No format has its records further down. */
const DEEPEST_RECORD = 3;
const KEPT_TEXT = 1 << 16;
/** Drops the rest of a string that the parser is inside of, which it would otherwise gather whole. */
class StringShortener {
    isDropping = false;
    isEscaped = false;
    pass(piece) {
        // Dropping may begin only where no escape is open.
        const start = this.isDropping ? 0 : (/^[^"]*?[^\\"]{6}/.exec(piece)?.[0].length ?? -1);
        if (start < 0)
            return piece;
        this.isDropping = true;
        for (let at = start; at < piece.length; at++) {
            if (piece[at] === '"' && !this.isEscaped)
                return piece.slice(0, start) + piece.slice(at);
            this.isEscaped = !this.isEscaped && piece[at] === '\\';
        }
        return piece.slice(0, start);
    }
}
/** Streams JSON, so that only one record is in memory at a time. Text before, between and after documents is passed over. */
class JsonSyntax {
    formats;
    sinks;
    found = [];
    parser;
    document;
    depth = 0;
    documents = 0;
    atLineStart = true;
    lengthSinceToken = 0;
    longString;
    constructor(formats, sinks) {
        this.formats = formats;
        this.sinks = sinks;
        this.parser = this.newParser();
    }
    write(chunk) {
        // After text that is not JSON, reading starts again at a line that opens an object.
        for (const piece of chunk.split(/(?<=\n)(?=\{)/)) {
            if (this.atLineStart && piece.startsWith('{'))
                this.parser ??= this.newParser();
            if (piece)
                this.atLineStart = piece.endsWith('\n');
            this.feed(piece);
        }
    }
    end() {
        if (this.document)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .BrokenReport */ .y5(_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .CUT_SHORT */ .er);
        if (this.documents === 0)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .BrokenReport */ .y5('is not valid JSON');
        return this.found;
    }
    feed(whole) {
        if (!this.parser)
            return;
        const piece = this.longString ? this.longString.pass(whole) : whole;
        const before = this.lengthSinceToken;
        this.lengthSinceToken += piece.length;
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkValueLength */ .qi)(this.lengthSinceToken);
        try {
            this.parser.write(piece);
            // Only a string goes on for so long with no token, and with more than spaces and digits.
            const isInString = this.lengthSinceToken > Math.max(before, 8 * KEPT_TEXT) && /[^\s\d]/.test(piece.slice(-64));
            if (isInString)
                this.longString ??= new StringShortener();
        }
        catch (cause) {
            if (cause instanceof _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .BrokenReport */ .y5)
                throw cause;
            if (this.document?.isUnderWay)
                throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .BrokenReport */ .y5(`is not valid JSON (${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause)).slice(0, 100)})`);
            this.parser = this.document = undefined;
            this.depth = 0;
        }
    }
    newParser() {
        const parser = new _streamparser_json__WEBPACK_IMPORTED_MODULE_0__/* .JSONParser */ .oj({ separator: '' });
        parser.onToken = ({ value, token }) => this.onToken(token <= 3 ? value : undefined);
        parser.onValue = (element) => this.onValue(element);
        return parser;
    }
    onToken(bracket) {
        this.lengthSinceToken = 0;
        this.longString = undefined;
        if (this.document)
            this.document.isUnderWay = true;
        if (bracket === '}' || bracket === ']')
            this.depth -= 1;
        if (bracket !== '{' && bracket !== '[')
            return;
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .checkNesting */ .n6)(++this.depth);
        this.document ??= {
            readers: new Map(this.formats.map((format) => [format, format.reader(this.sinks)])),
            lists: { taken: new Set(), left: new Set() },
            isUnderWay: false,
        };
    }
    onValue({ value, key, parent, stack }) {
        if (stack.length === 0) {
            if (this.document)
                this.finish(this.document, (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(value) ? value : {});
        }
        else if (typeof value === 'string' && value.length > KEPT_TEXT) {
            const short = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .detached */ .ht)((0,_support_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(value, KEPT_TEXT));
            Reflect.set(parent ?? {}, Array.isArray(parent) ? parent.length - 1 : (key ?? ''), short);
        }
        else if (stack.length <= DEEPEST_RECORD && (0,_support_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(value) && this.document) {
            const path = [...stack.slice(1).map((level) => level.key), key].map((step) => typeof step === 'string' ? step : '*');
            const isTaken = this.offer(this.document, path, value);
            if (Array.isArray(parent))
                this.document.lists[isTaken ? 'taken' : 'left'].add(path.join('.'));
            if (!isTaken)
                return;
            if (Array.isArray(parent))
                parent.pop();
            else
                Reflect.deleteProperty(parent ?? {}, key ?? '');
        }
    }
    offer(document, path, value) {
        for (const [format, reader] of document.readers) {
            if ((document.claimedBy ?? format) !== format || !reader.take(path, value))
                continue;
            document.claimedBy = format;
            return true;
        }
        return false;
    }
    finish({ claimedBy, readers, lists }, rest) {
        const damaged = [...lists.taken].find((list) => lists.left.has(list));
        if (damaged)
            throw new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .BrokenReport */ .y5(`has a record in "${damaged.slice(0, -2)}" that lacks its name or its result`);
        const format = claimedBy ?? this.formats.find((candidate) => candidate.isEmptyDocument?.(rest));
        this.document = undefined;
        this.documents += 1;
        if (!format)
            return;
        this.found.push(format);
        readers.get(format)?.end?.(rest);
    }
}


/***/ })

};
