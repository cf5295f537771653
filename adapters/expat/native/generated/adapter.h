// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: d4c7aaaa70c1 3f77adeb540c

#pragma once

#include "aug_native.h"
#include "aug_callback.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_EXPORT uint8_t augpkg_expat__matches(int64_t fingerprint);
AUG_EXPORT void augpkg_expat__drop(void *handle);
AUG_EXPORT void augpkg_expat__free(void *buffer);
AUG_EXPORT int32_t augpkg_expat_XML_SetAttlistDeclHandler(void *in_parser, uint8_t in_attdecl_present, const struct aug_host_v2 *in_attdecl_host, void *in_attdecl, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetXmlDeclHandler(void *in_parser, uint8_t in_xmldecl_present, const struct aug_host_v2 *in_xmldecl_host, void *in_xmldecl, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ParserCreate(uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, void **out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ParserCreateNS(uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, int64_t in_namespaceSeparator, void **out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ParserReset(void *in_parser, uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetEntityDeclHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetElementHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetStartElementHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetEndElementHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetCharacterDataHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetProcessingInstructionHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetCommentHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetCdataSectionHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetStartCdataSectionHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetEndCdataSectionHandler(void *in_parser, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetDefaultHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetDefaultHandlerExpand(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetDoctypeDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetStartDoctypeDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetEndDoctypeDeclHandler(void *in_parser, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetUnparsedEntityDeclHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetNotationDeclHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetNamespaceDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetStartNamespaceDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetEndNamespaceDeclHandler(void *in_parser, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetNotStandaloneHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetSkippedEntityHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetReturnNSTriplet(void *in_parser, int64_t in_do_nst, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetEncoding(void *in_parser, uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_UseForeignDTD(void *in_parser, int64_t in_useDTD, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetBase(void *in_parser, uint8_t in_base_present, const void *in_base, uint64_t in_base_count, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetBase(void *in_parser, uint8_t *out_present, void **out, uint64_t *out_count, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetSpecifiedAttributeCount(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetIdAttributeIndex(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_Parse(void *in_parser, const void *in_s, uint64_t in_s_count, int64_t in_isFinal, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetParsingStatus(void *in_parser, int64_t *out_parsing, int64_t *out_finalBuffer, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetParamEntityParsing(void *in_parser, int64_t in_parsing, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_SetHashSalt(void *in_parser, int64_t in_hash_salt, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetErrorCode(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetCurrentLineNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetErrorLineNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetCurrentColumnNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetErrorColumnNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetCurrentByteIndex(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetErrorByteIndex(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetCurrentByteCount(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_GetInputContext(void *in_parser, uint8_t *out_result_present, void **out_result, uint64_t *out_result_count, int64_t *out_offset, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ParserFree(void *in_parser, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ErrorString(int64_t in_code, uint8_t *out_present, void **out, uint64_t *out_count, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ExpatVersion(void **out, uint64_t *out_count, aug_native_error_v1 *aug_error);
AUG_EXPORT int32_t augpkg_expat_XML_ExpatVersionInfo(int64_t *out_major, int64_t *out_minor, int64_t *out_micro, aug_native_error_v1 *aug_error);

#ifdef __cplusplus
}
#endif
