// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 999e1021a654 3f77adeb540c

#include <expat.h>

#include "adapter.h"
#include "aug_generated.h"

#pragma clang diagnostic ignored "-Wdeprecated-declarations"
#pragma clang diagnostic ignored "-Wunused"
#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wsign-compare"
#pragma clang diagnostic ignored "-Wabsolute-value"
#pragma clang diagnostic ignored "-Wpedantic"
#pragma clang diagnostic ignored "-Waddress"
#pragma clang diagnostic ignored "-Wpointer-bool-conversion"
#pragma clang diagnostic ignored "-Wtautological-compare"
#pragma clang diagnostic ignored "-Wnullability"
#pragma clang diagnostic ignored "-Wcast-qual"

uint8_t augpkg_expat__matches(int64_t fingerprint) {
  return fingerprint == 243549861598290;
}

void augpkg_expat__drop(void *handle) {
  aug_handle_drop(AUG_RECORD(handle));
}

void augpkg_expat__free(void *buffer) {
  aug_buffer_free(buffer);
}

static void augpkg_expat__end_XML_Parser(void *aug_pointer) {
  XML_Parser object = (XML_Parser)aug_pointer;
  (void)XML_ParserFree(object);
}

static void augpkg_expat__XML_SetAttlistDeclHandler_attdecl(void *userData, const XML_Char *elname, const XML_Char *attname, const XML_Char *att_type, const XML_Char *dflt, int isrequired) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetAttlistDeclHandler.attdecl");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[11] = {};
  aug_wide aug_count0 = (aug_text_length(elname));
  if (!aug_is_readable(elname, aug_count0)) aug_problem = "`elname` of `XML_AttlistDeclHandler` cannot be read";
  aug_words[0].pointer = aug_items(elname);
  aug_words[1].integer = (int64_t)aug_count0;
  aug_wide aug_count2 = (aug_text_length(attname));
  if (!aug_is_readable(attname, aug_count2)) aug_problem = "`attname` of `XML_AttlistDeclHandler` cannot be read";
  aug_words[2].pointer = aug_items(attname);
  aug_words[3].integer = (int64_t)aug_count2;
  aug_wide aug_count4 = (aug_text_length(att_type));
  if (!aug_is_readable(att_type, aug_count4)) aug_problem = "`att_type` of `XML_AttlistDeclHandler` cannot be read";
  aug_words[4].pointer = aug_items(att_type);
  aug_words[5].integer = (int64_t)aug_count4;
  if (dflt) {
    aug_words[6].integer = 1;
    aug_wide aug_count7 = (aug_text_length(dflt));
    if (!aug_is_readable(dflt, aug_count7)) aug_problem = "`dflt` of `XML_AttlistDeclHandler` cannot be read";
    aug_words[7].pointer = aug_items(dflt);
    aug_words[8].integer = (int64_t)aug_count7;
  }
  aug_words[9].integer = (int64_t)isrequired;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_AttlistDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_AttlistDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetAttlistDeclHandler(XML_Parser parser, XML_AttlistDeclHandler attdecl)
int32_t augpkg_expat_XML_SetAttlistDeclHandler(void *in_parser, uint8_t in_attdecl_present, const struct aug_host_v2 *in_attdecl_host, void *in_attdecl, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *attdecl_token = aug_callback_take(in_attdecl_host, in_attdecl);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_AttlistDeclHandler attdecl = in_attdecl_present ? augpkg_expat__XML_SetAttlistDeclHandler_attdecl : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetAttlistDeclHandler.attdecl", &attdecl_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetAttlistDeclHandler(parser, attdecl);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetAttlistDeclHandler.attdecl", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetXmlDeclHandler_xmldecl(void *userData, const XML_Char *version, const XML_Char *encoding, int standalone) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetXmlDeclHandler.xmldecl");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[8] = {};
  if (version) {
    aug_words[0].integer = 1;
    aug_wide aug_count1 = (aug_text_length(version));
    if (!aug_is_readable(version, aug_count1)) aug_problem = "`version` of `XML_XmlDeclHandler` cannot be read";
    aug_words[1].pointer = aug_items(version);
    aug_words[2].integer = (int64_t)aug_count1;
  }
  if (encoding) {
    aug_words[3].integer = 1;
    aug_wide aug_count4 = (aug_text_length(encoding));
    if (!aug_is_readable(encoding, aug_count4)) aug_problem = "`encoding` of `XML_XmlDeclHandler` cannot be read";
    aug_words[4].pointer = aug_items(encoding);
    aug_words[5].integer = (int64_t)aug_count4;
  }
  aug_words[6].integer = (int64_t)standalone;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_XmlDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_XmlDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetXmlDeclHandler(XML_Parser parser, XML_XmlDeclHandler xmldecl)
int32_t augpkg_expat_XML_SetXmlDeclHandler(void *in_parser, uint8_t in_xmldecl_present, const struct aug_host_v2 *in_xmldecl_host, void *in_xmldecl, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *xmldecl_token = aug_callback_take(in_xmldecl_host, in_xmldecl);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_XmlDeclHandler xmldecl = in_xmldecl_present ? augpkg_expat__XML_SetXmlDeclHandler_xmldecl : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetXmlDeclHandler.xmldecl", &xmldecl_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetXmlDeclHandler(parser, xmldecl);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetXmlDeclHandler.xmldecl", 0);
  return aug_status;
}

// XML_Parser XML_ParserCreate(const XML_Char *encoding)
int32_t augpkg_expat_XML_ParserCreate(uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, void **out, aug_native_error_v1 *aug_error) {
  AUG_CALL(NULL, 0);

  AUG_REQUIRE((!aug_has_nul(in_encoding, in_encoding_count)), "`encoding` has a NUL inside");
  const XML_Char *encoding = (const XML_Char *)(in_encoding_present ? aug_items(in_encoding) : NULL);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_ParserCreate(encoding);
  if (aug_is_object(result)) {
    aug_this.made = aug_handle_new((void *)result, AUG_HANDLE_OWNED, augpkg_expat__end_XML_Parser, "XML_Parser");
  }

  AUG_STEP(aug_need(aug_this.made, "the result of `XML_ParserCreate`", aug_error));
  *out = aug_this.made;
  aug_this.is_returned = 1;
  return aug_status;
}

// XML_Parser XML_ParserCreateNS(const XML_Char *encoding, XML_Char namespaceSeparator)
int32_t augpkg_expat_XML_ParserCreateNS(uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, int64_t in_namespaceSeparator, void **out, aug_native_error_v1 *aug_error) {
  AUG_CALL(NULL, 0);

  AUG_REQUIRE((!aug_has_nul(in_encoding, in_encoding_count)), "`encoding` has a NUL inside");
  const XML_Char *encoding = (const XML_Char *)(in_encoding_present ? aug_items(in_encoding) : NULL);
  XML_Char namespaceSeparator;
  AUG_STORE(namespaceSeparator, XML_Char, (in_namespaceSeparator), "`namespaceSeparator` is out of range");

  int32_t aug_status = 0;
  AUG_AUTO result = XML_ParserCreateNS(encoding, namespaceSeparator);
  if (aug_is_object(result)) {
    aug_this.made = aug_handle_new((void *)result, AUG_HANDLE_OWNED, augpkg_expat__end_XML_Parser, "XML_Parser");
  }

  AUG_STEP(aug_need(aug_this.made, "the result of `XML_ParserCreateNS`", aug_error));
  *out = aug_this.made;
  aug_this.is_returned = 1;
  return aug_status;
}

// XML_Bool XML_ParserReset(XML_Parser parser, const XML_Char *encoding)
int32_t augpkg_expat_XML_ParserReset(void *in_parser, uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  AUG_REQUIRE((!aug_has_nul(in_encoding, in_encoding_count)), "`encoding` has a NUL inside");
  const XML_Char *encoding = (const XML_Char *)(in_encoding_present ? aug_items(in_encoding) : NULL);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  errno = 0;
  AUG_AUTO result = XML_ParserReset(parser, encoding);
  int aug_errno = errno;

  if (!result) {
    int32_t aug_code = (int32_t)(result);
    errno = aug_errno;
    aug_status = aug_failure(aug_error, aug_code, ("the parser cannot do that now"), "`XML_ParserReset` failed");
  }
  return aug_status;
}

static void augpkg_expat__XML_SetEntityDeclHandler_handler(void *userData, const XML_Char *entityName, int is_parameter_entity, const XML_Char *value, int value_length, const XML_Char *base, const XML_Char *systemId, const XML_Char *publicId, const XML_Char *notationName) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetEntityDeclHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[19] = {};
  aug_wide aug_count0 = (aug_text_length(entityName));
  if (!aug_is_readable(entityName, aug_count0)) aug_problem = "`entityName` of `XML_EntityDeclHandler` cannot be read";
  aug_words[0].pointer = aug_items(entityName);
  aug_words[1].integer = (int64_t)aug_count0;
  aug_words[2].integer = (int64_t)is_parameter_entity;
  if (value) {
    aug_words[3].integer = 1;
    aug_wide aug_count4 = (value_length);
    if (!aug_is_readable(value, aug_count4)) aug_problem = "`value` of `XML_EntityDeclHandler` cannot be read";
    aug_words[4].pointer = aug_items(value);
    aug_words[5].integer = (int64_t)aug_count4;
  }
  if (base) {
    aug_words[6].integer = 1;
    aug_wide aug_count7 = (aug_text_length(base));
    if (!aug_is_readable(base, aug_count7)) aug_problem = "`base` of `XML_EntityDeclHandler` cannot be read";
    aug_words[7].pointer = aug_items(base);
    aug_words[8].integer = (int64_t)aug_count7;
  }
  if (systemId) {
    aug_words[9].integer = 1;
    aug_wide aug_count10 = (aug_text_length(systemId));
    if (!aug_is_readable(systemId, aug_count10)) aug_problem = "`systemId` of `XML_EntityDeclHandler` cannot be read";
    aug_words[10].pointer = aug_items(systemId);
    aug_words[11].integer = (int64_t)aug_count10;
  }
  if (publicId) {
    aug_words[12].integer = 1;
    aug_wide aug_count13 = (aug_text_length(publicId));
    if (!aug_is_readable(publicId, aug_count13)) aug_problem = "`publicId` of `XML_EntityDeclHandler` cannot be read";
    aug_words[13].pointer = aug_items(publicId);
    aug_words[14].integer = (int64_t)aug_count13;
  }
  if (notationName) {
    aug_words[15].integer = 1;
    aug_wide aug_count16 = (aug_text_length(notationName));
    if (!aug_is_readable(notationName, aug_count16)) aug_problem = "`notationName` of `XML_EntityDeclHandler` cannot be read";
    aug_words[16].pointer = aug_items(notationName);
    aug_words[17].integer = (int64_t)aug_count16;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EntityDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_EntityDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetEntityDeclHandler(XML_Parser parser, XML_EntityDeclHandler handler)
int32_t augpkg_expat_XML_SetEntityDeclHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_EntityDeclHandler handler = in_handler_present ? augpkg_expat__XML_SetEntityDeclHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetEntityDeclHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetEntityDeclHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetEntityDeclHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetElementHandler_onStart(void *userData, const XML_Char *name, const XML_Char **atts) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetElementHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[6] = {};
  AUG_SCRATCH void *aug_scratch0 = NULL;
  aug_wide aug_count0 = (aug_text_length(name));
  if (!aug_is_readable(name, aug_count0)) aug_problem = "`name` of `XML_StartElementHandler` cannot be read";
  aug_words[0].pointer = aug_items(name);
  aug_words[1].integer = (int64_t)aug_count0;
  aug_wide aug_count2 = (aug_count_texts(atts));
  if (!aug_is_readable(atts, aug_count2)) aug_problem = "`atts` of `XML_StartElementHandler` cannot be read";
  aug_words[2].pointer = aug_items(atts);
  if (aug_count2 != 0) aug_scratch0 = aug_measure_texts(atts, aug_count2, "atts");
  if (!aug_is_readable(aug_scratch0, aug_count2)) aug_problem = "`atts` of `XML_StartElementHandler` cannot be read";
  aug_words[3].pointer = aug_items(aug_scratch0);
  aug_words[4].integer = (int64_t)aug_count2;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartElementHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartElementHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

static void augpkg_expat__XML_SetElementHandler_onEnd(void *userData, const XML_Char *name) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetElementHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[3] = {};
  aug_wide aug_count0 = (aug_text_length(name));
  if (!aug_is_readable(name, aug_count0)) aug_problem = "`name` of `XML_EndElementHandler` cannot be read";
  aug_words[0].pointer = aug_items(name);
  aug_words[1].integer = (int64_t)aug_count0;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndElementHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndElementHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetElementHandler(XML_Parser parser, XML_StartElementHandler start, XML_EndElementHandler end)
int32_t augpkg_expat_XML_SetElementHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartElementHandler start = in_onStart_present ? augpkg_expat__XML_SetElementHandler_onStart : NULL;
  XML_EndElementHandler end = in_onEnd_present ? augpkg_expat__XML_SetElementHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetElementHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetElementHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetElementHandler(parser, start, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetElementHandler.start", 0);
  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetElementHandler.end", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetStartElementHandler_handler(void *userData, const XML_Char *name, const XML_Char **atts) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetStartElementHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[6] = {};
  AUG_SCRATCH void *aug_scratch0 = NULL;
  aug_wide aug_count0 = (aug_text_length(name));
  if (!aug_is_readable(name, aug_count0)) aug_problem = "`name` of `XML_StartElementHandler` cannot be read";
  aug_words[0].pointer = aug_items(name);
  aug_words[1].integer = (int64_t)aug_count0;
  aug_wide aug_count2 = (aug_count_texts(atts));
  if (!aug_is_readable(atts, aug_count2)) aug_problem = "`atts` of `XML_StartElementHandler` cannot be read";
  aug_words[2].pointer = aug_items(atts);
  if (aug_count2 != 0) aug_scratch0 = aug_measure_texts(atts, aug_count2, "atts");
  if (!aug_is_readable(aug_scratch0, aug_count2)) aug_problem = "`atts` of `XML_StartElementHandler` cannot be read";
  aug_words[3].pointer = aug_items(aug_scratch0);
  aug_words[4].integer = (int64_t)aug_count2;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartElementHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartElementHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetStartElementHandler(XML_Parser parser, XML_StartElementHandler handler)
int32_t augpkg_expat_XML_SetStartElementHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartElementHandler handler = in_handler_present ? augpkg_expat__XML_SetStartElementHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetStartElementHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetStartElementHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetStartElementHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetEndElementHandler_handler(void *userData, const XML_Char *name) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetEndElementHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[3] = {};
  aug_wide aug_count0 = (aug_text_length(name));
  if (!aug_is_readable(name, aug_count0)) aug_problem = "`name` of `XML_EndElementHandler` cannot be read";
  aug_words[0].pointer = aug_items(name);
  aug_words[1].integer = (int64_t)aug_count0;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndElementHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndElementHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetEndElementHandler(XML_Parser parser, XML_EndElementHandler handler)
int32_t augpkg_expat_XML_SetEndElementHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_EndElementHandler handler = in_handler_present ? augpkg_expat__XML_SetEndElementHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetEndElementHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetEndElementHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetEndElementHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetCharacterDataHandler_handler(void *userData, const XML_Char *s, int len) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetCharacterDataHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[3] = {};
  aug_wide aug_count0 = (len);
  if (!aug_is_readable(s, aug_count0)) aug_problem = "`s` of `XML_CharacterDataHandler` cannot be read";
  aug_words[0].pointer = aug_items(s);
  aug_words[1].integer = (int64_t)aug_count0;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_CharacterDataHandler", aug_problem) : aug_callback_run(aug_token, "XML_CharacterDataHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetCharacterDataHandler(XML_Parser parser, XML_CharacterDataHandler handler)
int32_t augpkg_expat_XML_SetCharacterDataHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_CharacterDataHandler handler = in_handler_present ? augpkg_expat__XML_SetCharacterDataHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetCharacterDataHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetCharacterDataHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetCharacterDataHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetProcessingInstructionHandler_handler(void *userData, const XML_Char *target, const XML_Char *data) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetProcessingInstructionHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[5] = {};
  aug_wide aug_count0 = (aug_text_length(target));
  if (!aug_is_readable(target, aug_count0)) aug_problem = "`target` of `XML_ProcessingInstructionHandler` cannot be read";
  aug_words[0].pointer = aug_items(target);
  aug_words[1].integer = (int64_t)aug_count0;
  aug_wide aug_count2 = (aug_text_length(data));
  if (!aug_is_readable(data, aug_count2)) aug_problem = "`data` of `XML_ProcessingInstructionHandler` cannot be read";
  aug_words[2].pointer = aug_items(data);
  aug_words[3].integer = (int64_t)aug_count2;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_ProcessingInstructionHandler", aug_problem) : aug_callback_run(aug_token, "XML_ProcessingInstructionHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetProcessingInstructionHandler(XML_Parser parser, XML_ProcessingInstructionHandler handler)
int32_t augpkg_expat_XML_SetProcessingInstructionHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_ProcessingInstructionHandler handler = in_handler_present ? augpkg_expat__XML_SetProcessingInstructionHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetProcessingInstructionHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetProcessingInstructionHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetProcessingInstructionHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetCommentHandler_handler(void *userData, const XML_Char *data) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetCommentHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[3] = {};
  aug_wide aug_count0 = (aug_text_length(data));
  if (!aug_is_readable(data, aug_count0)) aug_problem = "`data` of `XML_CommentHandler` cannot be read";
  aug_words[0].pointer = aug_items(data);
  aug_words[1].integer = (int64_t)aug_count0;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_CommentHandler", aug_problem) : aug_callback_run(aug_token, "XML_CommentHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetCommentHandler(XML_Parser parser, XML_CommentHandler handler)
int32_t augpkg_expat_XML_SetCommentHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_CommentHandler handler = in_handler_present ? augpkg_expat__XML_SetCommentHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetCommentHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetCommentHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetCommentHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetCdataSectionHandler_onStart(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetCdataSectionHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartCdataSectionHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartCdataSectionHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

static void augpkg_expat__XML_SetCdataSectionHandler_onEnd(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetCdataSectionHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndCdataSectionHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndCdataSectionHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetCdataSectionHandler(XML_Parser parser, XML_StartCdataSectionHandler start, XML_EndCdataSectionHandler end)
int32_t augpkg_expat_XML_SetCdataSectionHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartCdataSectionHandler start = in_onStart_present ? augpkg_expat__XML_SetCdataSectionHandler_onStart : NULL;
  XML_EndCdataSectionHandler end = in_onEnd_present ? augpkg_expat__XML_SetCdataSectionHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetCdataSectionHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetCdataSectionHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetCdataSectionHandler(parser, start, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetCdataSectionHandler.start", 0);
  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetCdataSectionHandler.end", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetStartCdataSectionHandler_onStart(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetStartCdataSectionHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartCdataSectionHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartCdataSectionHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetStartCdataSectionHandler(XML_Parser parser, XML_StartCdataSectionHandler start)
int32_t augpkg_expat_XML_SetStartCdataSectionHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartCdataSectionHandler start = in_onStart_present ? augpkg_expat__XML_SetStartCdataSectionHandler_onStart : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetStartCdataSectionHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetStartCdataSectionHandler(parser, start);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetStartCdataSectionHandler.start", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetEndCdataSectionHandler_onEnd(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetEndCdataSectionHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndCdataSectionHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndCdataSectionHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetEndCdataSectionHandler(XML_Parser parser, XML_EndCdataSectionHandler end)
int32_t augpkg_expat_XML_SetEndCdataSectionHandler(void *in_parser, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_EndCdataSectionHandler end = in_onEnd_present ? augpkg_expat__XML_SetEndCdataSectionHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetEndCdataSectionHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetEndCdataSectionHandler(parser, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetEndCdataSectionHandler.end", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetDefaultHandler_handler(void *userData, const XML_Char *s, int len) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetDefaultHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[3] = {};
  aug_wide aug_count0 = (len);
  if (!aug_is_readable(s, aug_count0)) aug_problem = "`s` of `XML_DefaultHandler` cannot be read";
  aug_words[0].pointer = aug_items(s);
  aug_words[1].integer = (int64_t)aug_count0;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_DefaultHandler", aug_problem) : aug_callback_run(aug_token, "XML_DefaultHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetDefaultHandler(XML_Parser parser, XML_DefaultHandler handler)
int32_t augpkg_expat_XML_SetDefaultHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_DefaultHandler handler = in_handler_present ? augpkg_expat__XML_SetDefaultHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetDefaultHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetDefaultHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetDefaultHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetDefaultHandlerExpand_handler(void *userData, const XML_Char *s, int len) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetDefaultHandlerExpand.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[3] = {};
  aug_wide aug_count0 = (len);
  if (!aug_is_readable(s, aug_count0)) aug_problem = "`s` of `XML_DefaultHandler` cannot be read";
  aug_words[0].pointer = aug_items(s);
  aug_words[1].integer = (int64_t)aug_count0;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_DefaultHandler", aug_problem) : aug_callback_run(aug_token, "XML_DefaultHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetDefaultHandlerExpand(XML_Parser parser, XML_DefaultHandler handler)
int32_t augpkg_expat_XML_SetDefaultHandlerExpand(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_DefaultHandler handler = in_handler_present ? augpkg_expat__XML_SetDefaultHandlerExpand_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetDefaultHandlerExpand.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetDefaultHandlerExpand(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetDefaultHandlerExpand.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetDoctypeDeclHandler_onStart(void *userData, const XML_Char *doctypeName, const XML_Char *sysid, const XML_Char *pubid, int has_internal_subset) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetDoctypeDeclHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[10] = {};
  aug_wide aug_count0 = (aug_text_length(doctypeName));
  if (!aug_is_readable(doctypeName, aug_count0)) aug_problem = "`doctypeName` of `XML_StartDoctypeDeclHandler` cannot be read";
  aug_words[0].pointer = aug_items(doctypeName);
  aug_words[1].integer = (int64_t)aug_count0;
  if (sysid) {
    aug_words[2].integer = 1;
    aug_wide aug_count3 = (aug_text_length(sysid));
    if (!aug_is_readable(sysid, aug_count3)) aug_problem = "`sysid` of `XML_StartDoctypeDeclHandler` cannot be read";
    aug_words[3].pointer = aug_items(sysid);
    aug_words[4].integer = (int64_t)aug_count3;
  }
  if (pubid) {
    aug_words[5].integer = 1;
    aug_wide aug_count6 = (aug_text_length(pubid));
    if (!aug_is_readable(pubid, aug_count6)) aug_problem = "`pubid` of `XML_StartDoctypeDeclHandler` cannot be read";
    aug_words[6].pointer = aug_items(pubid);
    aug_words[7].integer = (int64_t)aug_count6;
  }
  aug_words[8].integer = (int64_t)has_internal_subset;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartDoctypeDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartDoctypeDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

static void augpkg_expat__XML_SetDoctypeDeclHandler_onEnd(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetDoctypeDeclHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndDoctypeDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndDoctypeDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetDoctypeDeclHandler(XML_Parser parser, XML_StartDoctypeDeclHandler start, XML_EndDoctypeDeclHandler end)
int32_t augpkg_expat_XML_SetDoctypeDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartDoctypeDeclHandler start = in_onStart_present ? augpkg_expat__XML_SetDoctypeDeclHandler_onStart : NULL;
  XML_EndDoctypeDeclHandler end = in_onEnd_present ? augpkg_expat__XML_SetDoctypeDeclHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetDoctypeDeclHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetDoctypeDeclHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetDoctypeDeclHandler(parser, start, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetDoctypeDeclHandler.start", 0);
  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetDoctypeDeclHandler.end", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetStartDoctypeDeclHandler_onStart(void *userData, const XML_Char *doctypeName, const XML_Char *sysid, const XML_Char *pubid, int has_internal_subset) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetStartDoctypeDeclHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[10] = {};
  aug_wide aug_count0 = (aug_text_length(doctypeName));
  if (!aug_is_readable(doctypeName, aug_count0)) aug_problem = "`doctypeName` of `XML_StartDoctypeDeclHandler` cannot be read";
  aug_words[0].pointer = aug_items(doctypeName);
  aug_words[1].integer = (int64_t)aug_count0;
  if (sysid) {
    aug_words[2].integer = 1;
    aug_wide aug_count3 = (aug_text_length(sysid));
    if (!aug_is_readable(sysid, aug_count3)) aug_problem = "`sysid` of `XML_StartDoctypeDeclHandler` cannot be read";
    aug_words[3].pointer = aug_items(sysid);
    aug_words[4].integer = (int64_t)aug_count3;
  }
  if (pubid) {
    aug_words[5].integer = 1;
    aug_wide aug_count6 = (aug_text_length(pubid));
    if (!aug_is_readable(pubid, aug_count6)) aug_problem = "`pubid` of `XML_StartDoctypeDeclHandler` cannot be read";
    aug_words[6].pointer = aug_items(pubid);
    aug_words[7].integer = (int64_t)aug_count6;
  }
  aug_words[8].integer = (int64_t)has_internal_subset;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartDoctypeDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartDoctypeDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetStartDoctypeDeclHandler(XML_Parser parser, XML_StartDoctypeDeclHandler start)
int32_t augpkg_expat_XML_SetStartDoctypeDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartDoctypeDeclHandler start = in_onStart_present ? augpkg_expat__XML_SetStartDoctypeDeclHandler_onStart : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetStartDoctypeDeclHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetStartDoctypeDeclHandler(parser, start);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetStartDoctypeDeclHandler.start", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetEndDoctypeDeclHandler_onEnd(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetEndDoctypeDeclHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndDoctypeDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndDoctypeDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetEndDoctypeDeclHandler(XML_Parser parser, XML_EndDoctypeDeclHandler end)
int32_t augpkg_expat_XML_SetEndDoctypeDeclHandler(void *in_parser, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_EndDoctypeDeclHandler end = in_onEnd_present ? augpkg_expat__XML_SetEndDoctypeDeclHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetEndDoctypeDeclHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetEndDoctypeDeclHandler(parser, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetEndDoctypeDeclHandler.end", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetUnparsedEntityDeclHandler_handler(void *userData, const XML_Char *entityName, const XML_Char *base, const XML_Char *systemId, const XML_Char *publicId, const XML_Char *notationName) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetUnparsedEntityDeclHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[15] = {};
  aug_wide aug_count0 = (aug_text_length(entityName));
  if (!aug_is_readable(entityName, aug_count0)) aug_problem = "`entityName` of `XML_UnparsedEntityDeclHandler` cannot be read";
  aug_words[0].pointer = aug_items(entityName);
  aug_words[1].integer = (int64_t)aug_count0;
  if (base) {
    aug_words[2].integer = 1;
    aug_wide aug_count3 = (aug_text_length(base));
    if (!aug_is_readable(base, aug_count3)) aug_problem = "`base` of `XML_UnparsedEntityDeclHandler` cannot be read";
    aug_words[3].pointer = aug_items(base);
    aug_words[4].integer = (int64_t)aug_count3;
  }
  if (systemId) {
    aug_words[5].integer = 1;
    aug_wide aug_count6 = (aug_text_length(systemId));
    if (!aug_is_readable(systemId, aug_count6)) aug_problem = "`systemId` of `XML_UnparsedEntityDeclHandler` cannot be read";
    aug_words[6].pointer = aug_items(systemId);
    aug_words[7].integer = (int64_t)aug_count6;
  }
  if (publicId) {
    aug_words[8].integer = 1;
    aug_wide aug_count9 = (aug_text_length(publicId));
    if (!aug_is_readable(publicId, aug_count9)) aug_problem = "`publicId` of `XML_UnparsedEntityDeclHandler` cannot be read";
    aug_words[9].pointer = aug_items(publicId);
    aug_words[10].integer = (int64_t)aug_count9;
  }
  if (notationName) {
    aug_words[11].integer = 1;
    aug_wide aug_count12 = (aug_text_length(notationName));
    if (!aug_is_readable(notationName, aug_count12)) aug_problem = "`notationName` of `XML_UnparsedEntityDeclHandler` cannot be read";
    aug_words[12].pointer = aug_items(notationName);
    aug_words[13].integer = (int64_t)aug_count12;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_UnparsedEntityDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_UnparsedEntityDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetUnparsedEntityDeclHandler(XML_Parser parser, XML_UnparsedEntityDeclHandler handler)
int32_t augpkg_expat_XML_SetUnparsedEntityDeclHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_UnparsedEntityDeclHandler handler = in_handler_present ? augpkg_expat__XML_SetUnparsedEntityDeclHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetUnparsedEntityDeclHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetUnparsedEntityDeclHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetUnparsedEntityDeclHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetNotationDeclHandler_handler(void *userData, const XML_Char *notationName, const XML_Char *base, const XML_Char *systemId, const XML_Char *publicId) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetNotationDeclHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[13] = {};
  if (notationName) {
    aug_words[0].integer = 1;
    aug_wide aug_count1 = (aug_text_length(notationName));
    if (!aug_is_readable(notationName, aug_count1)) aug_problem = "`notationName` of `XML_NotationDeclHandler` cannot be read";
    aug_words[1].pointer = aug_items(notationName);
    aug_words[2].integer = (int64_t)aug_count1;
  }
  if (base) {
    aug_words[3].integer = 1;
    aug_wide aug_count4 = (aug_text_length(base));
    if (!aug_is_readable(base, aug_count4)) aug_problem = "`base` of `XML_NotationDeclHandler` cannot be read";
    aug_words[4].pointer = aug_items(base);
    aug_words[5].integer = (int64_t)aug_count4;
  }
  if (systemId) {
    aug_words[6].integer = 1;
    aug_wide aug_count7 = (aug_text_length(systemId));
    if (!aug_is_readable(systemId, aug_count7)) aug_problem = "`systemId` of `XML_NotationDeclHandler` cannot be read";
    aug_words[7].pointer = aug_items(systemId);
    aug_words[8].integer = (int64_t)aug_count7;
  }
  if (publicId) {
    aug_words[9].integer = 1;
    aug_wide aug_count10 = (aug_text_length(publicId));
    if (!aug_is_readable(publicId, aug_count10)) aug_problem = "`publicId` of `XML_NotationDeclHandler` cannot be read";
    aug_words[10].pointer = aug_items(publicId);
    aug_words[11].integer = (int64_t)aug_count10;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_NotationDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_NotationDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetNotationDeclHandler(XML_Parser parser, XML_NotationDeclHandler handler)
int32_t augpkg_expat_XML_SetNotationDeclHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_NotationDeclHandler handler = in_handler_present ? augpkg_expat__XML_SetNotationDeclHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetNotationDeclHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetNotationDeclHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetNotationDeclHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetNamespaceDeclHandler_onStart(void *userData, const XML_Char *prefix, const XML_Char *uri) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetNamespaceDeclHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[7] = {};
  if (prefix) {
    aug_words[0].integer = 1;
    aug_wide aug_count1 = (aug_text_length(prefix));
    if (!aug_is_readable(prefix, aug_count1)) aug_problem = "`prefix` of `XML_StartNamespaceDeclHandler` cannot be read";
    aug_words[1].pointer = aug_items(prefix);
    aug_words[2].integer = (int64_t)aug_count1;
  }
  if (uri) {
    aug_words[3].integer = 1;
    aug_wide aug_count4 = (aug_text_length(uri));
    if (!aug_is_readable(uri, aug_count4)) aug_problem = "`uri` of `XML_StartNamespaceDeclHandler` cannot be read";
    aug_words[4].pointer = aug_items(uri);
    aug_words[5].integer = (int64_t)aug_count4;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartNamespaceDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartNamespaceDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

static void augpkg_expat__XML_SetNamespaceDeclHandler_onEnd(void *userData, const XML_Char *prefix) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetNamespaceDeclHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[4] = {};
  if (prefix) {
    aug_words[0].integer = 1;
    aug_wide aug_count1 = (aug_text_length(prefix));
    if (!aug_is_readable(prefix, aug_count1)) aug_problem = "`prefix` of `XML_EndNamespaceDeclHandler` cannot be read";
    aug_words[1].pointer = aug_items(prefix);
    aug_words[2].integer = (int64_t)aug_count1;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndNamespaceDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndNamespaceDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetNamespaceDeclHandler(XML_Parser parser, XML_StartNamespaceDeclHandler start, XML_EndNamespaceDeclHandler end)
int32_t augpkg_expat_XML_SetNamespaceDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartNamespaceDeclHandler start = in_onStart_present ? augpkg_expat__XML_SetNamespaceDeclHandler_onStart : NULL;
  XML_EndNamespaceDeclHandler end = in_onEnd_present ? augpkg_expat__XML_SetNamespaceDeclHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetNamespaceDeclHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetNamespaceDeclHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetNamespaceDeclHandler(parser, start, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetNamespaceDeclHandler.start", 0);
  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetNamespaceDeclHandler.end", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetStartNamespaceDeclHandler_onStart(void *userData, const XML_Char *prefix, const XML_Char *uri) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetStartNamespaceDeclHandler.start");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[7] = {};
  if (prefix) {
    aug_words[0].integer = 1;
    aug_wide aug_count1 = (aug_text_length(prefix));
    if (!aug_is_readable(prefix, aug_count1)) aug_problem = "`prefix` of `XML_StartNamespaceDeclHandler` cannot be read";
    aug_words[1].pointer = aug_items(prefix);
    aug_words[2].integer = (int64_t)aug_count1;
  }
  if (uri) {
    aug_words[3].integer = 1;
    aug_wide aug_count4 = (aug_text_length(uri));
    if (!aug_is_readable(uri, aug_count4)) aug_problem = "`uri` of `XML_StartNamespaceDeclHandler` cannot be read";
    aug_words[4].pointer = aug_items(uri);
    aug_words[5].integer = (int64_t)aug_count4;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_StartNamespaceDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_StartNamespaceDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetStartNamespaceDeclHandler(XML_Parser parser, XML_StartNamespaceDeclHandler start)
int32_t augpkg_expat_XML_SetStartNamespaceDeclHandler(void *in_parser, uint8_t in_onStart_present, const struct aug_host_v2 *in_onStart_host, void *in_onStart, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onStart_token = aug_callback_take(in_onStart_host, in_onStart);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_StartNamespaceDeclHandler start = in_onStart_present ? augpkg_expat__XML_SetStartNamespaceDeclHandler_onStart : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetStartNamespaceDeclHandler.start", &onStart_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetStartNamespaceDeclHandler(parser, start);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetStartNamespaceDeclHandler.start", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetEndNamespaceDeclHandler_onEnd(void *userData, const XML_Char *prefix) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetEndNamespaceDeclHandler.end");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[4] = {};
  if (prefix) {
    aug_words[0].integer = 1;
    aug_wide aug_count1 = (aug_text_length(prefix));
    if (!aug_is_readable(prefix, aug_count1)) aug_problem = "`prefix` of `XML_EndNamespaceDeclHandler` cannot be read";
    aug_words[1].pointer = aug_items(prefix);
    aug_words[2].integer = (int64_t)aug_count1;
  }

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_EndNamespaceDeclHandler", aug_problem) : aug_callback_run(aug_token, "XML_EndNamespaceDeclHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetEndNamespaceDeclHandler(XML_Parser parser, XML_EndNamespaceDeclHandler end)
int32_t augpkg_expat_XML_SetEndNamespaceDeclHandler(void *in_parser, uint8_t in_onEnd_present, const struct aug_host_v2 *in_onEnd_host, void *in_onEnd, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *onEnd_token = aug_callback_take(in_onEnd_host, in_onEnd);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_EndNamespaceDeclHandler end = in_onEnd_present ? augpkg_expat__XML_SetEndNamespaceDeclHandler_onEnd : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetEndNamespaceDeclHandler.end", &onEnd_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetEndNamespaceDeclHandler(parser, end);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetEndNamespaceDeclHandler.end", 0);
  return aug_status;
}

static int augpkg_expat__XML_SetNotStandaloneHandler_handler(void *userData) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetNotStandaloneHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[1] = {};

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_NotStandaloneHandler", aug_problem) : aug_callback_run(aug_token, "XML_NotStandaloneHandler", aug_words);
  if (aug_status != 0) return (XML_STATUS_ERROR);
  return (int)aug_words[0].integer;
}

// void XML_SetNotStandaloneHandler(XML_Parser parser, XML_NotStandaloneHandler handler)
int32_t augpkg_expat_XML_SetNotStandaloneHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_NotStandaloneHandler handler = in_handler_present ? augpkg_expat__XML_SetNotStandaloneHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetNotStandaloneHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetNotStandaloneHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetNotStandaloneHandler.handler", 0);
  return aug_status;
}

static void augpkg_expat__XML_SetSkippedEntityHandler_handler(void *userData, const XML_Char *entityName, int is_parameter_entity) {
  void *aug_token = aug_token_at((void *)(userData), "XML_SetSkippedEntityHandler.handler");
  const char *aug_problem = NULL;
  aug_word_v2 aug_words[4] = {};
  aug_wide aug_count0 = (aug_text_length(entityName));
  if (!aug_is_readable(entityName, aug_count0)) aug_problem = "`entityName` of `XML_SkippedEntityHandler` cannot be read";
  aug_words[0].pointer = aug_items(entityName);
  aug_words[1].integer = (int64_t)aug_count0;
  aug_words[2].integer = (int64_t)is_parameter_entity;

  int32_t aug_status = aug_problem ? aug_callback_refuse(aug_token, "XML_SkippedEntityHandler", aug_problem) : aug_callback_run(aug_token, "XML_SkippedEntityHandler", aug_words);
  if (aug_status != 0) { XML_StopParser(((XML_Parser)((const aug_site *)(userData))->object), XML_FALSE); }
}

// void XML_SetSkippedEntityHandler(XML_Parser parser, XML_SkippedEntityHandler handler)
int32_t augpkg_expat_XML_SetSkippedEntityHandler(void *in_parser, uint8_t in_handler_present, const struct aug_host_v2 *in_handler_host, void *in_handler, aug_native_error_v1 *aug_error) {
  AUG_OWNED_TOKEN void *handler_token = aug_callback_take(in_handler_host, in_handler);
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_SkippedEntityHandler handler = in_handler_present ? augpkg_expat__XML_SetSkippedEntityHandler_handler : NULL;

  aug_handles_hand_over(aug_this.uses, aug_this.count);
  aug_hand_to(AUG_RECORD(in_parser), "XML_SetSkippedEntityHandler.handler", &handler_token, aug_callback_release);
  { void *aug_context = aug_site_of(AUG_RECORD(in_parser)); XML_SetUserData(parser, aug_context); }

  int32_t aug_status = 0;
  XML_SetSkippedEntityHandler(parser, handler);

  aug_handle_replace(AUG_RECORD(in_parser), "XML_SetSkippedEntityHandler.handler", 0);
  return aug_status;
}

// void XML_SetReturnNSTriplet(XML_Parser parser, int do_nst)
int32_t augpkg_expat_XML_SetReturnNSTriplet(void *in_parser, int64_t in_do_nst, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  int do_nst = (int)in_do_nst;

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  XML_SetReturnNSTriplet(parser, do_nst);

  return aug_status;
}

// enum XML_Status XML_SetEncoding(XML_Parser parser, const XML_Char *encoding)
int32_t augpkg_expat_XML_SetEncoding(void *in_parser, uint8_t in_encoding_present, const void *in_encoding, uint64_t in_encoding_count, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  AUG_REQUIRE((!aug_has_nul(in_encoding, in_encoding_count)), "`encoding` has a NUL inside");
  const XML_Char *encoding = (const XML_Char *)(in_encoding_present ? aug_items(in_encoding) : NULL);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  errno = 0;
  AUG_AUTO result = XML_SetEncoding(parser, encoding);
  int aug_errno = errno;

  if (!result) {
    int32_t aug_code = (int32_t)(result);
    errno = aug_errno;
    aug_status = aug_failure(aug_error, aug_code, ("the parser cannot do that now"), "`XML_SetEncoding` failed");
  }
  return aug_status;
}

// enum XML_Error XML_UseForeignDTD(XML_Parser parser, XML_Bool useDTD)
int32_t augpkg_expat_XML_UseForeignDTD(void *in_parser, int64_t in_useDTD, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  XML_Bool useDTD = (XML_Bool)in_useDTD;

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_UseForeignDTD(parser, useDTD);

  *out = (int64_t)result;
  return aug_status;
}

// enum XML_Status XML_SetBase(XML_Parser parser, const XML_Char *base)
int32_t augpkg_expat_XML_SetBase(void *in_parser, uint8_t in_base_present, const void *in_base, uint64_t in_base_count, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  AUG_REQUIRE((!aug_has_nul(in_base, in_base_count)), "`base` has a NUL inside");
  const XML_Char *base = (const XML_Char *)(in_base_present ? aug_items(in_base) : NULL);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  errno = 0;
  AUG_AUTO result = XML_SetBase(parser, base);
  int aug_errno = errno;

  if (!result) {
    int32_t aug_code = (int32_t)(result);
    errno = aug_errno;
    aug_status = aug_failure(aug_error, aug_code, ("the parser cannot do that now"), "`XML_SetBase` failed");
  }
  return aug_status;
}

// const XML_Char *XML_GetBase(XML_Parser parser)
int32_t augpkg_expat_XML_GetBase(void *in_parser, uint8_t *out_present, void **out, uint64_t *out_count, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetBase(parser);

  if (result) {
    *out_present = 1;
    AUG_STEP(aug_give_bytes(result, aug_text_length(result), out, out_count, "the result of `XML_GetBase`", aug_error));
    AUG_STEP(aug_need_utf8(*out, *out_count, "the result of `XML_GetBase`", aug_error));
  }
  return aug_status;
}

// int XML_GetSpecifiedAttributeCount(XML_Parser parser)
int32_t augpkg_expat_XML_GetSpecifiedAttributeCount(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetSpecifiedAttributeCount(parser);

  *out = (int64_t)result;
  return aug_status;
}

// int XML_GetIdAttributeIndex(XML_Parser parser)
int32_t augpkg_expat_XML_GetIdAttributeIndex(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetIdAttributeIndex(parser);

  *out = (int64_t)result;
  return aug_status;
}

// enum XML_Status XML_Parse(XML_Parser parser, const char *s, int len, int isFinal)
int32_t augpkg_expat_XML_Parse(void *in_parser, const void *in_s, uint64_t in_s_count, int64_t in_isFinal, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  const char *s = (const char *)aug_items(in_s);
  int len;
  AUG_STORE(len, int, (in_s_count), "`s` is too long");
  int isFinal = (int)in_isFinal;

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  errno = 0;
  AUG_AUTO result = XML_Parse(parser, s, len, isFinal);
  int aug_errno = errno;

  if (result == XML_STATUS_ERROR) {
    int32_t aug_code = (int32_t)(XML_GetErrorCode(parser));
    errno = aug_errno;
    aug_status = aug_failure(aug_error, aug_code, (XML_ErrorString(XML_GetErrorCode(parser))), "`XML_Parse` failed");
  }
  return aug_status;
}

// void XML_GetParsingStatus(XML_Parser parser, XML_ParsingStatus *status)
int32_t augpkg_expat_XML_GetParsingStatus(void *in_parser, int64_t *out_parsing, int64_t *out_finalBuffer, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  AUG_CELL(XML_ParsingStatus, status, "`status` of `XML_GetParsingStatus`");
  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  XML_GetParsingStatus(parser, status);

  *out_parsing = (int64_t)(*status).parsing;
  *out_finalBuffer = (int64_t)(*status).finalBuffer;
  return aug_status;
}

// int XML_SetParamEntityParsing(XML_Parser parser, enum XML_ParamEntityParsing parsing)
int32_t augpkg_expat_XML_SetParamEntityParsing(void *in_parser, int64_t in_parsing, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  enum XML_ParamEntityParsing parsing = (enum XML_ParamEntityParsing)in_parsing;

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_SetParamEntityParsing(parser, parsing);

  *out = (int64_t)result;
  return aug_status;
}

// int XML_SetHashSalt(XML_Parser parser, unsigned long hash_salt)
int32_t augpkg_expat_XML_SetHashSalt(void *in_parser, int64_t in_hash_salt, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);
  unsigned long hash_salt = (unsigned long)in_hash_salt;

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_SetHashSalt(parser, hash_salt);

  *out = (int64_t)result;
  return aug_status;
}

// enum XML_Error XML_GetErrorCode(XML_Parser parser)
int32_t augpkg_expat_XML_GetErrorCode(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetErrorCode(parser);

  *out = (int64_t)result;
  return aug_status;
}

// XML_Size XML_GetCurrentLineNumber(XML_Parser parser)
int32_t augpkg_expat_XML_GetCurrentLineNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetCurrentLineNumber(parser);

  *out = (int64_t)result;
  return aug_status;
}

// XML_Size XML_GetErrorLineNumber(XML_Parser parser)
int32_t augpkg_expat_XML_GetErrorLineNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetErrorLineNumber(parser);

  *out = (int64_t)result;
  return aug_status;
}

// XML_Size XML_GetCurrentColumnNumber(XML_Parser parser)
int32_t augpkg_expat_XML_GetCurrentColumnNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetCurrentColumnNumber(parser);

  *out = (int64_t)result;
  return aug_status;
}

// XML_Size XML_GetErrorColumnNumber(XML_Parser parser)
int32_t augpkg_expat_XML_GetErrorColumnNumber(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetErrorColumnNumber(parser);

  *out = (int64_t)result;
  return aug_status;
}

// XML_Index XML_GetCurrentByteIndex(XML_Parser parser)
int32_t augpkg_expat_XML_GetCurrentByteIndex(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetCurrentByteIndex(parser);

  *out = (int64_t)result;
  return aug_status;
}

// XML_Index XML_GetErrorByteIndex(XML_Parser parser)
int32_t augpkg_expat_XML_GetErrorByteIndex(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetErrorByteIndex(parser);

  *out = (int64_t)result;
  return aug_status;
}

// int XML_GetCurrentByteCount(XML_Parser parser)
int32_t augpkg_expat_XML_GetCurrentByteCount(void *in_parser, int64_t *out, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetCurrentByteCount(parser);

  *out = (int64_t)result;
  return aug_status;
}

// const char *XML_GetInputContext(XML_Parser parser, int *offset, int *size)
int32_t augpkg_expat_XML_GetInputContext(void *in_parser, uint8_t *out_result_present, void **out_result, uint64_t *out_result_count, int64_t *out_offset, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CHANGE, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  AUG_CELL(int, offset, "`offset` of `XML_GetInputContext`");
  AUG_CELL(int, size, "`size` of `XML_GetInputContext`");
  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  AUG_AUTO result = XML_GetInputContext(parser, offset, size);

  if (result) {
    *out_result_present = 1;
    AUG_STEP(aug_give_bytes(result, (*size), out_result, out_result_count, "the result of `XML_GetInputContext`", aug_error));
  }
  *out_offset = (int64_t)*offset;
  return aug_status;
}

// void XML_ParserFree(XML_Parser parser)
int32_t augpkg_expat_XML_ParserFree(void *in_parser, aug_native_error_v1 *aug_error) {
  aug_handle_use aug_uses[] = {{AUG_RECORD(in_parser), AUG_HANDLE_CONSUME, "parser", 0}};
  AUG_CALL(aug_uses, 1);
  AUG_ENTER();

  XML_Parser parser = (XML_Parser)aug_object(in_parser);

  aug_handles_hand_over(aug_this.uses, aug_this.count);

  int32_t aug_status = 0;
  XML_ParserFree(parser);

  return aug_status;
}

// const XML_LChar *XML_ErrorString(enum XML_Error code)
int32_t augpkg_expat_XML_ErrorString(int64_t in_code, uint8_t *out_present, void **out, uint64_t *out_count, aug_native_error_v1 *aug_error) {
  enum XML_Error code = (enum XML_Error)in_code;

  int32_t aug_status = 0;
  AUG_AUTO result = XML_ErrorString(code);

  if (result) {
    *out_present = 1;
    AUG_STEP(aug_give_bytes(result, aug_text_length(result), out, out_count, "the result of `XML_ErrorString`", aug_error));
    AUG_STEP(aug_need_utf8(*out, *out_count, "the result of `XML_ErrorString`", aug_error));
  }
  return aug_status;
}

// const XML_LChar *XML_ExpatVersion(void)
int32_t augpkg_expat_XML_ExpatVersion(void **out, uint64_t *out_count, aug_native_error_v1 *aug_error) {
  int32_t aug_status = 0;
  AUG_AUTO result = XML_ExpatVersion();

  AUG_STEP(aug_give_bytes(result, aug_text_length(result), out, out_count, "the result of `XML_ExpatVersion`", aug_error));
  AUG_STEP(aug_need_utf8(*out, *out_count, "the result of `XML_ExpatVersion`", aug_error));
  return aug_status;
}

// XML_Expat_Version XML_ExpatVersionInfo(void)
int32_t augpkg_expat_XML_ExpatVersionInfo(int64_t *out_major, int64_t *out_minor, int64_t *out_micro, aug_native_error_v1 *aug_error) {
  int32_t aug_status = 0;
  AUG_AUTO result = XML_ExpatVersionInfo();

  *out_major = (int64_t)result.major;
  *out_minor = (int64_t)result.minor;
  *out_micro = (int64_t)result.micro;
  return aug_status;
}
