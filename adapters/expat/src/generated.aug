// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: fa92d2ae830b 3f77adeb540c

/** `XML_Parser` */
extern C resource XML_Parser
/** `XML_AttlistDeclHandler` */
interface XML_AttlistDeclHandler:
    call(string elname, string attname, string att_type, optional string dflt, int isrequired) returns void unless XmlError changes self
/** `XML_XmlDeclHandler` */
interface XML_XmlDeclHandler:
    call(optional string version, optional string encoding, int standalone) returns void unless XmlError changes self
/** `XML_EntityDeclHandler` */
interface XML_EntityDeclHandler:
    call(string entityName, int is_parameter_entity, optional string value, optional string base, optional string systemId, optional string publicId, optional string notationName) returns void unless XmlError changes self
/** `XML_StartElementHandler` */
interface XML_StartElementHandler:
    call(string name, List<string> atts) returns void unless XmlError changes self
/** `XML_EndElementHandler` */
interface XML_EndElementHandler:
    call(string name) returns void unless XmlError changes self
/** `XML_CharacterDataHandler` */
interface XML_CharacterDataHandler:
    call(string s) returns void unless XmlError changes self
/** `XML_ProcessingInstructionHandler` */
interface XML_ProcessingInstructionHandler:
    call(string target, string data) returns void unless XmlError changes self
/** `XML_CommentHandler` */
interface XML_CommentHandler:
    call(string data) returns void unless XmlError changes self
/** `XML_StartCdataSectionHandler` */
interface XML_StartCdataSectionHandler:
    call() returns void unless XmlError changes self
/** `XML_EndCdataSectionHandler` */
interface XML_EndCdataSectionHandler:
    call() returns void unless XmlError changes self
/** `XML_DefaultHandler` */
interface XML_DefaultHandler:
    call(string s) returns void unless XmlError changes self
/** `XML_StartDoctypeDeclHandler` */
interface XML_StartDoctypeDeclHandler:
    call(string doctypeName, optional string sysid, optional string pubid, int has_internal_subset) returns void unless XmlError changes self
/** `XML_EndDoctypeDeclHandler` */
interface XML_EndDoctypeDeclHandler:
    call() returns void unless XmlError changes self
/** `XML_UnparsedEntityDeclHandler` */
interface XML_UnparsedEntityDeclHandler:
    call(string entityName, optional string base, optional string systemId, optional string publicId, optional string notationName) returns void unless XmlError changes self
/** `XML_NotationDeclHandler` */
interface XML_NotationDeclHandler:
    call(optional string notationName, optional string base, optional string systemId, optional string publicId) returns void unless XmlError changes self
/** `XML_StartNamespaceDeclHandler` */
interface XML_StartNamespaceDeclHandler:
    call(optional string prefix, optional string uri) returns void unless XmlError changes self
/** `XML_EndNamespaceDeclHandler` */
interface XML_EndNamespaceDeclHandler:
    call(optional string prefix) returns void unless XmlError changes self
/** `XML_NotStandaloneHandler` */
interface XML_NotStandaloneHandler:
    call() returns int unless XmlError changes self
/** `XML_SkippedEntityHandler` */
interface XML_SkippedEntityHandler:
    call(string entityName, int is_parameter_entity) returns void unless XmlError changes self
/** `XML_ParsingStatus` */
record XML_ParsingStatus(int parsing, int finalBuffer)
/** What `XML_GetInputContext` gives. */
record XML_GetInputContext_result(optional Bytes result, int offset)
/** `XML_Expat_Version` */
record XML_Expat_Version(int major, int minor, int micro)
extern C _XML_SetAttlistDeclHandler(borrow XML_Parser parser, own optional XML_AttlistDeclHandler attdecl) returns void unless XmlError changes parser
extern C _XML_SetXmlDeclHandler(borrow XML_Parser parser, own optional XML_XmlDeclHandler xmldecl) returns void unless XmlError changes parser
extern C _XML_ParserCreate(optional string encoding) returns own XML_Parser unless XmlError
extern C _XML_ParserCreateNS(optional string encoding, int namespaceSeparator) returns own XML_Parser unless XmlError
extern C _XML_ParserReset(borrow XML_Parser parser, optional string encoding) returns void unless XmlError changes parser
extern C _XML_SetEntityDeclHandler(borrow XML_Parser parser, own optional XML_EntityDeclHandler handler) returns void unless XmlError changes parser
extern C _XML_SetElementHandler(borrow XML_Parser parser, own optional XML_StartElementHandler onStart, own optional XML_EndElementHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetStartElementHandler(borrow XML_Parser parser, own optional XML_StartElementHandler handler) returns void unless XmlError changes parser
extern C _XML_SetEndElementHandler(borrow XML_Parser parser, own optional XML_EndElementHandler handler) returns void unless XmlError changes parser
extern C _XML_SetCharacterDataHandler(borrow XML_Parser parser, own optional XML_CharacterDataHandler handler) returns void unless XmlError changes parser
extern C _XML_SetProcessingInstructionHandler(borrow XML_Parser parser, own optional XML_ProcessingInstructionHandler handler) returns void unless XmlError changes parser
extern C _XML_SetCommentHandler(borrow XML_Parser parser, own optional XML_CommentHandler handler) returns void unless XmlError changes parser
extern C _XML_SetCdataSectionHandler(borrow XML_Parser parser, own optional XML_StartCdataSectionHandler onStart, own optional XML_EndCdataSectionHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetStartCdataSectionHandler(borrow XML_Parser parser, own optional XML_StartCdataSectionHandler onStart) returns void unless XmlError changes parser
extern C _XML_SetEndCdataSectionHandler(borrow XML_Parser parser, own optional XML_EndCdataSectionHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetDefaultHandler(borrow XML_Parser parser, own optional XML_DefaultHandler handler) returns void unless XmlError changes parser
extern C _XML_SetDefaultHandlerExpand(borrow XML_Parser parser, own optional XML_DefaultHandler handler) returns void unless XmlError changes parser
extern C _XML_SetDoctypeDeclHandler(borrow XML_Parser parser, own optional XML_StartDoctypeDeclHandler onStart, own optional XML_EndDoctypeDeclHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetStartDoctypeDeclHandler(borrow XML_Parser parser, own optional XML_StartDoctypeDeclHandler onStart) returns void unless XmlError changes parser
extern C _XML_SetEndDoctypeDeclHandler(borrow XML_Parser parser, own optional XML_EndDoctypeDeclHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetUnparsedEntityDeclHandler(borrow XML_Parser parser, own optional XML_UnparsedEntityDeclHandler handler) returns void unless XmlError changes parser
extern C _XML_SetNotationDeclHandler(borrow XML_Parser parser, own optional XML_NotationDeclHandler handler) returns void unless XmlError changes parser
extern C _XML_SetNamespaceDeclHandler(borrow XML_Parser parser, own optional XML_StartNamespaceDeclHandler onStart, own optional XML_EndNamespaceDeclHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetStartNamespaceDeclHandler(borrow XML_Parser parser, own optional XML_StartNamespaceDeclHandler onStart) returns void unless XmlError changes parser
extern C _XML_SetEndNamespaceDeclHandler(borrow XML_Parser parser, own optional XML_EndNamespaceDeclHandler onEnd) returns void unless XmlError changes parser
extern C _XML_SetNotStandaloneHandler(borrow XML_Parser parser, own optional XML_NotStandaloneHandler handler) returns void unless XmlError changes parser
extern C _XML_SetSkippedEntityHandler(borrow XML_Parser parser, own optional XML_SkippedEntityHandler handler) returns void unless XmlError changes parser
extern C _XML_SetReturnNSTriplet(borrow XML_Parser parser, int do_nst) returns void unless XmlError changes parser
extern C _XML_SetEncoding(borrow XML_Parser parser, optional string encoding) returns void unless XmlError changes parser
extern C _XML_UseForeignDTD(borrow XML_Parser parser, int useDTD) returns int unless XmlError changes parser
extern C _XML_SetBase(borrow XML_Parser parser, optional string base) returns void unless XmlError changes parser
extern C _XML_GetBase(borrow XML_Parser parser) returns optional string unless XmlError changes parser
extern C _XML_GetSpecifiedAttributeCount(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetIdAttributeIndex(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_Parse(borrow XML_Parser parser, Bytes s, int isFinal) returns void unless XmlError changes parser
extern C _XML_GetParsingStatus(borrow XML_Parser parser) returns XML_ParsingStatus unless XmlError changes parser
extern C _XML_SetParamEntityParsing(borrow XML_Parser parser, int parsing) returns int unless XmlError changes parser
extern C _XML_SetHashSalt(borrow XML_Parser parser, int hash_salt) returns int unless XmlError changes parser
extern C _XML_GetErrorCode(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetCurrentLineNumber(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetErrorLineNumber(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetCurrentColumnNumber(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetErrorColumnNumber(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetCurrentByteIndex(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetErrorByteIndex(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetCurrentByteCount(borrow XML_Parser parser) returns int unless XmlError changes parser
extern C _XML_GetInputContext(borrow XML_Parser parser) returns XML_GetInputContext_result unless XmlError changes parser
extern C _XML_ParserFree(own XML_Parser parser) returns void unless XmlError
extern C _XML_ErrorString(int code) returns optional string unless XmlError
extern C _XML_ExpatVersion() returns string unless XmlError
extern C _XML_ExpatVersionInfo() returns XML_Expat_Version
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error XmlError(int code, string message)

/** `void XML_SetAttlistDeclHandler(XML_Parser parser, XML_AttlistDeclHandler attdecl)` */
XML_SetAttlistDeclHandler(borrow XML_Parser parser, own optional XML_AttlistDeclHandler attdecl) unless XmlError changes parser:
    unsafe:
        _XML_SetAttlistDeclHandler(parser, attdecl)

/** `void XML_SetXmlDeclHandler(XML_Parser parser, XML_XmlDeclHandler xmldecl)` */
XML_SetXmlDeclHandler(borrow XML_Parser parser, own optional XML_XmlDeclHandler xmldecl) unless XmlError changes parser:
    unsafe:
        _XML_SetXmlDeclHandler(parser, xmldecl)

/** `XML_Parser XML_ParserCreate(const XML_Char *encoding)` */
XML_ParserCreate(optional string encoding) returns own XML_Parser unless XmlError:
    unsafe:
        return _XML_ParserCreate(encoding)

/** `XML_Parser XML_ParserCreateNS(const XML_Char *encoding, XML_Char namespaceSeparator)` */
XML_ParserCreateNS(optional string encoding, int namespaceSeparator) returns own XML_Parser unless XmlError:
    unsafe:
        return _XML_ParserCreateNS(encoding, namespaceSeparator)

/** `XML_Bool XML_ParserReset(XML_Parser parser, const XML_Char *encoding)` */
XML_ParserReset(borrow XML_Parser parser, optional string encoding) unless XmlError changes parser:
    unsafe:
        _XML_ParserReset(parser, encoding)

/** `void XML_SetEntityDeclHandler(XML_Parser parser, XML_EntityDeclHandler handler)` */
XML_SetEntityDeclHandler(borrow XML_Parser parser, own optional XML_EntityDeclHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetEntityDeclHandler(parser, handler)

/** `void XML_SetElementHandler(XML_Parser parser, XML_StartElementHandler start, XML_EndElementHandler end)` */
XML_SetElementHandler(borrow XML_Parser parser, own optional XML_StartElementHandler onStart, own optional XML_EndElementHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetElementHandler(parser, onStart, onEnd)

/** `void XML_SetStartElementHandler(XML_Parser parser, XML_StartElementHandler handler)` */
XML_SetStartElementHandler(borrow XML_Parser parser, own optional XML_StartElementHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetStartElementHandler(parser, handler)

/** `void XML_SetEndElementHandler(XML_Parser parser, XML_EndElementHandler handler)` */
XML_SetEndElementHandler(borrow XML_Parser parser, own optional XML_EndElementHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetEndElementHandler(parser, handler)

/** `void XML_SetCharacterDataHandler(XML_Parser parser, XML_CharacterDataHandler handler)` */
XML_SetCharacterDataHandler(borrow XML_Parser parser, own optional XML_CharacterDataHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetCharacterDataHandler(parser, handler)

/** `void XML_SetProcessingInstructionHandler(XML_Parser parser, XML_ProcessingInstructionHandler handler)` */
XML_SetProcessingInstructionHandler(borrow XML_Parser parser, own optional XML_ProcessingInstructionHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetProcessingInstructionHandler(parser, handler)

/** `void XML_SetCommentHandler(XML_Parser parser, XML_CommentHandler handler)` */
XML_SetCommentHandler(borrow XML_Parser parser, own optional XML_CommentHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetCommentHandler(parser, handler)

/** `void XML_SetCdataSectionHandler(XML_Parser parser, XML_StartCdataSectionHandler start, XML_EndCdataSectionHandler end)` */
XML_SetCdataSectionHandler(borrow XML_Parser parser, own optional XML_StartCdataSectionHandler onStart, own optional XML_EndCdataSectionHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetCdataSectionHandler(parser, onStart, onEnd)

/** `void XML_SetStartCdataSectionHandler(XML_Parser parser, XML_StartCdataSectionHandler start)` */
XML_SetStartCdataSectionHandler(borrow XML_Parser parser, own optional XML_StartCdataSectionHandler onStart) unless XmlError changes parser:
    unsafe:
        _XML_SetStartCdataSectionHandler(parser, onStart)

/** `void XML_SetEndCdataSectionHandler(XML_Parser parser, XML_EndCdataSectionHandler end)` */
XML_SetEndCdataSectionHandler(borrow XML_Parser parser, own optional XML_EndCdataSectionHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetEndCdataSectionHandler(parser, onEnd)

/** `void XML_SetDefaultHandler(XML_Parser parser, XML_DefaultHandler handler)` */
XML_SetDefaultHandler(borrow XML_Parser parser, own optional XML_DefaultHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetDefaultHandler(parser, handler)

/** `void XML_SetDefaultHandlerExpand(XML_Parser parser, XML_DefaultHandler handler)` */
XML_SetDefaultHandlerExpand(borrow XML_Parser parser, own optional XML_DefaultHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetDefaultHandlerExpand(parser, handler)

/** `void XML_SetDoctypeDeclHandler(XML_Parser parser, XML_StartDoctypeDeclHandler start, XML_EndDoctypeDeclHandler end)` */
XML_SetDoctypeDeclHandler(borrow XML_Parser parser, own optional XML_StartDoctypeDeclHandler onStart, own optional XML_EndDoctypeDeclHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetDoctypeDeclHandler(parser, onStart, onEnd)

/** `void XML_SetStartDoctypeDeclHandler(XML_Parser parser, XML_StartDoctypeDeclHandler start)` */
XML_SetStartDoctypeDeclHandler(borrow XML_Parser parser, own optional XML_StartDoctypeDeclHandler onStart) unless XmlError changes parser:
    unsafe:
        _XML_SetStartDoctypeDeclHandler(parser, onStart)

/** `void XML_SetEndDoctypeDeclHandler(XML_Parser parser, XML_EndDoctypeDeclHandler end)` */
XML_SetEndDoctypeDeclHandler(borrow XML_Parser parser, own optional XML_EndDoctypeDeclHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetEndDoctypeDeclHandler(parser, onEnd)

/** `void XML_SetUnparsedEntityDeclHandler(XML_Parser parser, XML_UnparsedEntityDeclHandler handler)` */
XML_SetUnparsedEntityDeclHandler(borrow XML_Parser parser, own optional XML_UnparsedEntityDeclHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetUnparsedEntityDeclHandler(parser, handler)

/** `void XML_SetNotationDeclHandler(XML_Parser parser, XML_NotationDeclHandler handler)` */
XML_SetNotationDeclHandler(borrow XML_Parser parser, own optional XML_NotationDeclHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetNotationDeclHandler(parser, handler)

/** `void XML_SetNamespaceDeclHandler(XML_Parser parser, XML_StartNamespaceDeclHandler start, XML_EndNamespaceDeclHandler end)` */
XML_SetNamespaceDeclHandler(borrow XML_Parser parser, own optional XML_StartNamespaceDeclHandler onStart, own optional XML_EndNamespaceDeclHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetNamespaceDeclHandler(parser, onStart, onEnd)

/** `void XML_SetStartNamespaceDeclHandler(XML_Parser parser, XML_StartNamespaceDeclHandler start)` */
XML_SetStartNamespaceDeclHandler(borrow XML_Parser parser, own optional XML_StartNamespaceDeclHandler onStart) unless XmlError changes parser:
    unsafe:
        _XML_SetStartNamespaceDeclHandler(parser, onStart)

/** `void XML_SetEndNamespaceDeclHandler(XML_Parser parser, XML_EndNamespaceDeclHandler end)` */
XML_SetEndNamespaceDeclHandler(borrow XML_Parser parser, own optional XML_EndNamespaceDeclHandler onEnd) unless XmlError changes parser:
    unsafe:
        _XML_SetEndNamespaceDeclHandler(parser, onEnd)

/** `void XML_SetNotStandaloneHandler(XML_Parser parser, XML_NotStandaloneHandler handler)` */
XML_SetNotStandaloneHandler(borrow XML_Parser parser, own optional XML_NotStandaloneHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetNotStandaloneHandler(parser, handler)

/** `void XML_SetSkippedEntityHandler(XML_Parser parser, XML_SkippedEntityHandler handler)` */
XML_SetSkippedEntityHandler(borrow XML_Parser parser, own optional XML_SkippedEntityHandler handler) unless XmlError changes parser:
    unsafe:
        _XML_SetSkippedEntityHandler(parser, handler)

/** `void XML_SetReturnNSTriplet(XML_Parser parser, int do_nst)` */
XML_SetReturnNSTriplet(borrow XML_Parser parser, int do_nst) unless XmlError changes parser:
    unsafe:
        _XML_SetReturnNSTriplet(parser, do_nst)

/** `enum XML_Status XML_SetEncoding(XML_Parser parser, const XML_Char *encoding)` */
XML_SetEncoding(borrow XML_Parser parser, optional string encoding) unless XmlError changes parser:
    unsafe:
        _XML_SetEncoding(parser, encoding)

/** `enum XML_Error XML_UseForeignDTD(XML_Parser parser, XML_Bool useDTD)` */
XML_UseForeignDTD(borrow XML_Parser parser, int useDTD) returns int unless XmlError changes parser:
    unsafe:
        return _XML_UseForeignDTD(parser, useDTD)

/** `enum XML_Status XML_SetBase(XML_Parser parser, const XML_Char *base)` */
XML_SetBase(borrow XML_Parser parser, optional string base) unless XmlError changes parser:
    unsafe:
        _XML_SetBase(parser, base)

/** `const XML_Char *XML_GetBase(XML_Parser parser)` */
XML_GetBase(borrow XML_Parser parser) returns optional string unless XmlError changes parser:
    unsafe:
        return _XML_GetBase(parser)

/** `int XML_GetSpecifiedAttributeCount(XML_Parser parser)` */
XML_GetSpecifiedAttributeCount(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetSpecifiedAttributeCount(parser)

/** `int XML_GetIdAttributeIndex(XML_Parser parser)` */
XML_GetIdAttributeIndex(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetIdAttributeIndex(parser)

/** `enum XML_Status XML_Parse(XML_Parser parser, const char *s, int len, int isFinal)` */
XML_Parse(borrow XML_Parser parser, Bytes s, int isFinal) unless XmlError changes parser:
    unsafe:
        _XML_Parse(parser, s, isFinal)

/** `void XML_GetParsingStatus(XML_Parser parser, XML_ParsingStatus *status)` */
XML_GetParsingStatus(borrow XML_Parser parser) returns XML_ParsingStatus unless XmlError changes parser:
    unsafe:
        return _XML_GetParsingStatus(parser)

/** `int XML_SetParamEntityParsing(XML_Parser parser, enum XML_ParamEntityParsing parsing)` */
XML_SetParamEntityParsing(borrow XML_Parser parser, int parsing) returns int unless XmlError changes parser:
    unsafe:
        return _XML_SetParamEntityParsing(parser, parsing)

/** `int XML_SetHashSalt(XML_Parser parser, unsigned long hash_salt)` */
XML_SetHashSalt(borrow XML_Parser parser, int hash_salt) returns int unless XmlError changes parser:
    unsafe:
        return _XML_SetHashSalt(parser, hash_salt)

/** `enum XML_Error XML_GetErrorCode(XML_Parser parser)` */
XML_GetErrorCode(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetErrorCode(parser)

/** `XML_Size XML_GetCurrentLineNumber(XML_Parser parser)` */
XML_GetCurrentLineNumber(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetCurrentLineNumber(parser)

/** `XML_Size XML_GetErrorLineNumber(XML_Parser parser)` */
XML_GetErrorLineNumber(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetErrorLineNumber(parser)

/** `XML_Size XML_GetCurrentColumnNumber(XML_Parser parser)` */
XML_GetCurrentColumnNumber(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetCurrentColumnNumber(parser)

/** `XML_Size XML_GetErrorColumnNumber(XML_Parser parser)` */
XML_GetErrorColumnNumber(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetErrorColumnNumber(parser)

/** `XML_Index XML_GetCurrentByteIndex(XML_Parser parser)` */
XML_GetCurrentByteIndex(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetCurrentByteIndex(parser)

/** `XML_Index XML_GetErrorByteIndex(XML_Parser parser)` */
XML_GetErrorByteIndex(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetErrorByteIndex(parser)

/** `int XML_GetCurrentByteCount(XML_Parser parser)` */
XML_GetCurrentByteCount(borrow XML_Parser parser) returns int unless XmlError changes parser:
    unsafe:
        return _XML_GetCurrentByteCount(parser)

/** `const char *XML_GetInputContext(XML_Parser parser, int *offset, int *size)` */
XML_GetInputContext(borrow XML_Parser parser) returns XML_GetInputContext_result unless XmlError changes parser:
    unsafe:
        return _XML_GetInputContext(parser)

/** `void XML_ParserFree(XML_Parser parser)` */
XML_ParserFree(own XML_Parser parser) unless XmlError:
    unsafe:
        _XML_ParserFree(parser)

/** `const XML_LChar *XML_ErrorString(enum XML_Error code)` */
XML_ErrorString(int code) returns optional string unless XmlError:
    unsafe:
        return _XML_ErrorString(code)

/** `const XML_LChar *XML_ExpatVersion(void)` */
XML_ExpatVersion() returns string unless XmlError:
    unsafe:
        return _XML_ExpatVersion()

/** `XML_Expat_Version XML_ExpatVersionInfo(void)` */
XML_ExpatVersionInfo() returns XML_Expat_Version:
    unsafe:
        return _XML_ExpatVersionInfo()

/** `Expat_INCLUDED` */
Expat_INCLUDED() returns int:
    return 1

/** `XML_TRUE` */
XML_TRUE() returns int:
    return 1

/** `XML_FALSE` */
XML_FALSE() returns int:
    return 0

/** `XML_MAJOR_VERSION` */
XML_MAJOR_VERSION() returns int:
    return 2

/** `XML_MINOR_VERSION` */
XML_MINOR_VERSION() returns int:
    return 5

/** `XML_MICRO_VERSION` */
XML_MICRO_VERSION() returns int:
    return 0

/** `Expat_External_INCLUDED` */
Expat_External_INCLUDED() returns int:
    return 1

/** `XML_ENABLE_VISIBILITY` */
XML_ENABLE_VISIBILITY() returns int:
    return 0

/** `XML_STATUS_ERROR` */
XML_STATUS_ERROR() returns int:
    return 0

/** `XML_STATUS_OK` */
XML_STATUS_OK() returns int:
    return 1

/** `XML_STATUS_SUSPENDED` */
XML_STATUS_SUSPENDED() returns int:
    return 2

/** `XML_ERROR_NONE` */
XML_ERROR_NONE() returns int:
    return 0

/** `XML_ERROR_NO_MEMORY` */
XML_ERROR_NO_MEMORY() returns int:
    return 1

/** `XML_ERROR_SYNTAX` */
XML_ERROR_SYNTAX() returns int:
    return 2

/** `XML_ERROR_NO_ELEMENTS` */
XML_ERROR_NO_ELEMENTS() returns int:
    return 3

/** `XML_ERROR_INVALID_TOKEN` */
XML_ERROR_INVALID_TOKEN() returns int:
    return 4

/** `XML_ERROR_UNCLOSED_TOKEN` */
XML_ERROR_UNCLOSED_TOKEN() returns int:
    return 5

/** `XML_ERROR_PARTIAL_CHAR` */
XML_ERROR_PARTIAL_CHAR() returns int:
    return 6

/** `XML_ERROR_TAG_MISMATCH` */
XML_ERROR_TAG_MISMATCH() returns int:
    return 7

/** `XML_ERROR_DUPLICATE_ATTRIBUTE` */
XML_ERROR_DUPLICATE_ATTRIBUTE() returns int:
    return 8

/** `XML_ERROR_JUNK_AFTER_DOC_ELEMENT` */
XML_ERROR_JUNK_AFTER_DOC_ELEMENT() returns int:
    return 9

/** `XML_ERROR_PARAM_ENTITY_REF` */
XML_ERROR_PARAM_ENTITY_REF() returns int:
    return 10

/** `XML_ERROR_UNDEFINED_ENTITY` */
XML_ERROR_UNDEFINED_ENTITY() returns int:
    return 11

/** `XML_ERROR_RECURSIVE_ENTITY_REF` */
XML_ERROR_RECURSIVE_ENTITY_REF() returns int:
    return 12

/** `XML_ERROR_ASYNC_ENTITY` */
XML_ERROR_ASYNC_ENTITY() returns int:
    return 13

/** `XML_ERROR_BAD_CHAR_REF` */
XML_ERROR_BAD_CHAR_REF() returns int:
    return 14

/** `XML_ERROR_BINARY_ENTITY_REF` */
XML_ERROR_BINARY_ENTITY_REF() returns int:
    return 15

/** `XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF` */
XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF() returns int:
    return 16

/** `XML_ERROR_MISPLACED_XML_PI` */
XML_ERROR_MISPLACED_XML_PI() returns int:
    return 17

/** `XML_ERROR_UNKNOWN_ENCODING` */
XML_ERROR_UNKNOWN_ENCODING() returns int:
    return 18

/** `XML_ERROR_INCORRECT_ENCODING` */
XML_ERROR_INCORRECT_ENCODING() returns int:
    return 19

/** `XML_ERROR_UNCLOSED_CDATA_SECTION` */
XML_ERROR_UNCLOSED_CDATA_SECTION() returns int:
    return 20

/** `XML_ERROR_EXTERNAL_ENTITY_HANDLING` */
XML_ERROR_EXTERNAL_ENTITY_HANDLING() returns int:
    return 21

/** `XML_ERROR_NOT_STANDALONE` */
XML_ERROR_NOT_STANDALONE() returns int:
    return 22

/** `XML_ERROR_UNEXPECTED_STATE` */
XML_ERROR_UNEXPECTED_STATE() returns int:
    return 23

/** `XML_ERROR_ENTITY_DECLARED_IN_PE` */
XML_ERROR_ENTITY_DECLARED_IN_PE() returns int:
    return 24

/** `XML_ERROR_FEATURE_REQUIRES_XML_DTD` */
XML_ERROR_FEATURE_REQUIRES_XML_DTD() returns int:
    return 25

/** `XML_ERROR_CANT_CHANGE_FEATURE_ONCE_PARSING` */
XML_ERROR_CANT_CHANGE_FEATURE_ONCE_PARSING() returns int:
    return 26

/** `XML_ERROR_UNBOUND_PREFIX` */
XML_ERROR_UNBOUND_PREFIX() returns int:
    return 27

/** `XML_ERROR_UNDECLARING_PREFIX` */
XML_ERROR_UNDECLARING_PREFIX() returns int:
    return 28

/** `XML_ERROR_INCOMPLETE_PE` */
XML_ERROR_INCOMPLETE_PE() returns int:
    return 29

/** `XML_ERROR_XML_DECL` */
XML_ERROR_XML_DECL() returns int:
    return 30

/** `XML_ERROR_TEXT_DECL` */
XML_ERROR_TEXT_DECL() returns int:
    return 31

/** `XML_ERROR_PUBLICID` */
XML_ERROR_PUBLICID() returns int:
    return 32

/** `XML_ERROR_SUSPENDED` */
XML_ERROR_SUSPENDED() returns int:
    return 33

/** `XML_ERROR_NOT_SUSPENDED` */
XML_ERROR_NOT_SUSPENDED() returns int:
    return 34

/** `XML_ERROR_ABORTED` */
XML_ERROR_ABORTED() returns int:
    return 35

/** `XML_ERROR_FINISHED` */
XML_ERROR_FINISHED() returns int:
    return 36

/** `XML_ERROR_SUSPEND_PE` */
XML_ERROR_SUSPEND_PE() returns int:
    return 37

/** `XML_ERROR_RESERVED_PREFIX_XML` */
XML_ERROR_RESERVED_PREFIX_XML() returns int:
    return 38

/** `XML_ERROR_RESERVED_PREFIX_XMLNS` */
XML_ERROR_RESERVED_PREFIX_XMLNS() returns int:
    return 39

/** `XML_ERROR_RESERVED_NAMESPACE_URI` */
XML_ERROR_RESERVED_NAMESPACE_URI() returns int:
    return 40

/** `XML_ERROR_INVALID_ARGUMENT` */
XML_ERROR_INVALID_ARGUMENT() returns int:
    return 41

/** `XML_ERROR_NO_BUFFER` */
XML_ERROR_NO_BUFFER() returns int:
    return 42

/** `XML_ERROR_AMPLIFICATION_LIMIT_BREACH` */
XML_ERROR_AMPLIFICATION_LIMIT_BREACH() returns int:
    return 43

/** `XML_CTYPE_EMPTY` */
XML_CTYPE_EMPTY() returns int:
    return 1

/** `XML_CTYPE_ANY` */
XML_CTYPE_ANY() returns int:
    return 2

/** `XML_CTYPE_MIXED` */
XML_CTYPE_MIXED() returns int:
    return 3

/** `XML_CTYPE_NAME` */
XML_CTYPE_NAME() returns int:
    return 4

/** `XML_CTYPE_CHOICE` */
XML_CTYPE_CHOICE() returns int:
    return 5

/** `XML_CTYPE_SEQ` */
XML_CTYPE_SEQ() returns int:
    return 6

/** `XML_CQUANT_NONE` */
XML_CQUANT_NONE() returns int:
    return 0

/** `XML_CQUANT_OPT` */
XML_CQUANT_OPT() returns int:
    return 1

/** `XML_CQUANT_REP` */
XML_CQUANT_REP() returns int:
    return 2

/** `XML_CQUANT_PLUS` */
XML_CQUANT_PLUS() returns int:
    return 3

/** `XML_INITIALIZED` */
XML_INITIALIZED() returns int:
    return 0

/** `XML_PARSING` */
XML_PARSING() returns int:
    return 1

/** `XML_FINISHED` */
XML_FINISHED() returns int:
    return 2

/** `XML_SUSPENDED` */
XML_SUSPENDED() returns int:
    return 3

/** `XML_PARAM_ENTITY_PARSING_NEVER` */
XML_PARAM_ENTITY_PARSING_NEVER() returns int:
    return 0

/** `XML_PARAM_ENTITY_PARSING_UNLESS_STANDALONE` */
XML_PARAM_ENTITY_PARSING_UNLESS_STANDALONE() returns int:
    return 1

/** `XML_PARAM_ENTITY_PARSING_ALWAYS` */
XML_PARAM_ENTITY_PARSING_ALWAYS() returns int:
    return 2

/** `XML_FEATURE_END` */
XML_FEATURE_END() returns int:
    return 0

/** `XML_FEATURE_UNICODE` */
XML_FEATURE_UNICODE() returns int:
    return 1

/** `XML_FEATURE_UNICODE_WCHAR_T` */
XML_FEATURE_UNICODE_WCHAR_T() returns int:
    return 2

/** `XML_FEATURE_DTD` */
XML_FEATURE_DTD() returns int:
    return 3

/** `XML_FEATURE_CONTEXT_BYTES` */
XML_FEATURE_CONTEXT_BYTES() returns int:
    return 4

/** `XML_FEATURE_MIN_SIZE` */
XML_FEATURE_MIN_SIZE() returns int:
    return 5

/** `XML_FEATURE_SIZEOF_XML_CHAR` */
XML_FEATURE_SIZEOF_XML_CHAR() returns int:
    return 6

/** `XML_FEATURE_SIZEOF_XML_LCHAR` */
XML_FEATURE_SIZEOF_XML_LCHAR() returns int:
    return 7

/** `XML_FEATURE_NS` */
XML_FEATURE_NS() returns int:
    return 8

/** `XML_FEATURE_LARGE_SIZE` */
XML_FEATURE_LARGE_SIZE() returns int:
    return 9

/** `XML_FEATURE_ATTR_INFO` */
XML_FEATURE_ATTR_INFO() returns int:
    return 10

/** `XML_FEATURE_BILLION_LAUGHS_ATTACK_PROTECTION_MAXIMUM_AMPLIFICATION_DEFAULT` */
XML_FEATURE_BILLION_LAUGHS_ATTACK_PROTECTION_MAXIMUM_AMPLIFICATION_DEFAULT() returns int:
    return 11

/** `XML_FEATURE_BILLION_LAUGHS_ATTACK_PROTECTION_ACTIVATION_THRESHOLD_DEFAULT` */
XML_FEATURE_BILLION_LAUGHS_ATTACK_PROTECTION_ACTIVATION_THRESHOLD_DEFAULT() returns int:
    return 12

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=243549861598290)
