// Root code: `main.aug`, and each case of the project's tests.

#include <algorithm>
#include <map>

#include "compiler/check/bodies/statements.h"
#include "compiler/check/bodies/steps.h"
#include "compiler/check/declarations/wiring.h"
#include "compiler/check/types/type_names.h"
#include "compiler/syntax/spelling.h"
#include "support/text.h"

namespace august::check {
namespace {

void CheckMain(Context& context, ModuleId module) {
  Program& program = context.program;
  const syntax::File& tree = context[module].tree;

  for (const syntax::Wiring& wiring : tree.wiring) {
    if (tree.statements.empty() || wiring.span.begin < tree.statements[0].span.begin) continue;
    context.Error(wiring.span, "DI", "wiring must come before the first statement")
        .Related(tree.statements[0].span, "the first statement is here");
  }

  program.main = program.functions.Add({.kind = FunctionKind::kMain,
                                        .name = "main",
                                        .span = {.file = program[module].file},
                                        .module = module,
                                        .result = kVoidType,
                                        .bindings = ResolveWiring(context, module, tree.wiring)});
  CheckBody(context, program.main, [&](Body& body) { StatementChecker(body).CheckMain(tree.statements); });
}

/// Names that must differ from one another.
class Labels {
 public:
  Labels(Context& context, const char* noun) : context_(context), noun_(noun) {}

  void Claim(std::string_view label, Span span) {
    const auto [first, is_new] = claimed_.emplace(label, span);
    if (label.empty()) context_.Error(span, "TEST", "a {} needs a name", noun_);

    if (is_new) return;
    context_.Error(span, "TEST", "there is already a {} `{}`", noun_, label)
        .Related(first->second, "the first is here");
  }

 private:
  Context& context_;
  const char* noun_;
  std::map<std::string, Span> claimed_;
};

class SuiteChecker {
 public:
  SuiteChecker(Context& context, ModuleId module, const syntax::TestSuite& suite)
      : context_(context), program_(context.program), module_(module), suite_(suite) {}

  void Run() {
    subject_ = ResolveSubject();

    if (suite_.groups.empty()) context_.Error(suite_.span, "TEST", "a suite needs at least one `when` group");

    Labels labels(context_, "group");
    for (const syntax::TestGroup& group : suite_.groups) {
      labels.Claim(group.label, group.span);
      CheckGroup(group);
    }
  }

 private:
  /// The type of the suite's variable; absent if it has none.
  TypeId ResolveSubject() {
    const syntax::Name& name = suite_.subject.name;
    const SymbolMap& declared = context_[module_].declared;
    const auto found = declared.find(name.text);
    if (found != declared.end()) context_.NoteUse(name.span, found->second.span);

    if (found == declared.end()) {
      Diagnostic& finding = context_.Error(name.span, "TEST", "this file declares no `{}` to test", name.text);
      finding.Help("a suite goes in the file that declares its subject");
      context_.Suggest(finding, name.text, [&] {
        return context_.NamesIn(module_, [&](const Symbol& each) { return each.module == module_; });
      });
    } else if (found->second.function) {
      if (!suite_.variable) return {};
      context_.Error(suite_.variable.span, "TEST", "a function's suite has no variable");
    } else if (!found->second.decl || !program_[found->second.decl].constructor) {
      context_.Error(name.span, "TEST", "only a function or a class can be tested, and `{}` is neither", name.text);
    } else if (suite_.variable) {
      return ResolveType(context_, {module_}, suite_.subject);
    } else {
      context_.Error(name.span, "TEST", "a class's suite names a variable, as in `test {} subject`", name.text);
    }

    return kInvalidType;
  }

  void CheckGroup(const syntax::TestGroup& group) {
    if (group.cases.empty()) context_.Error(group.span, "TEST", "a group needs at least one `it` case");
    const std::vector<BindingId> bindings = ResolveWiring(context_, module_, group.wiring);

    Labels labels(context_, "case");
    for (const syntax::TestCase& test : group.cases) {
      labels.Claim(test.label, test.span);
      if (test.rows.empty()) CheckCase(group, bindings, test, 0);
      for (uint32_t row = 1; row <= test.rows.size(); ++row) CheckCase(group, bindings, test, row);
    }
  }

  void CheckCase(const syntax::TestGroup& group, const std::vector<BindingId>& bindings, const syntax::TestCase& test,
                 uint32_t row) {
    if (!context_.Spend(1 + bindings.size(), test.span)) return;

    const FunctionId id = program_.functions.Add({.kind = FunctionKind::kTest,
                                                  .name = test.label,
                                                  .span = test.span,
                                                  .module = module_,
                                                  .result = kVoidType,
                                                  .bindings = bindings});

    const syntax::Expr* values = row == 0 ? nullptr : &test.rows[row - 1];
    CheckBody(context_, id,
              [&](Body& body) { StatementChecker(body).CheckTest(suite_, subject_, group, test, values); });
    program_.tests.push_back(
        {id, Spell(suite_.subject), group.label, test.label, row, values != nullptr ? DescribeRow(test, *values) : ""});
  }

  std::string DescribeRow(const syntax::TestCase& test, const syntax::Expr& row) const {
    constexpr size_t kLongestValue = 60;
    std::vector<std::string> cells;
    for (size_t index = 0; index < std::min(test.names.size(), row.operands.size()); ++index) {
      const std::string_view whole = context_.sources.Text(row.operands[index].span);
      size_t end = std::min({whole.find_first_of("\r\n"), whole.size(), kLongestValue});
      while (end < whole.size() && (whole[end] & 0xC0) == 0x80) --end;
      cells.push_back(
          fmt::format("{}={}{}", test.names[index].text, whole.substr(0, end), end < whole.size() ? "..." : ""));
    }
    return Join(cells, ", ");
  }

  Context& context_;
  Program& program_;
  ModuleId module_;
  const syntax::TestSuite& suite_;
  TypeId subject_;
};

}  // namespace

void CheckRoots(Context& context) {
  ResolveCompositions(context);

  for (const auto& [path, module] : context.files[0]) {
    if (context[module].role == Unit::Role::kMain) CheckMain(context, module);
    if (context[module].role != Unit::Role::kOrdinary || context[module].lacks_test_package) continue;

    context.is_in_tests = true;
    Labels labels(context, "suite for");
    for (const syntax::TestSuite& suite : context[module].tree.suites) {
      labels.Claim(Spell(suite.subject), suite.span);
      SuiteChecker(context, module, suite).Run();
    }
    context.is_in_tests = false;
  }
}

}  // namespace august::check
