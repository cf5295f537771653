// The names of the checked program, which every pass speaks in.

#pragma once

#include "compiler/check/model/program.h"

namespace august::analysis {

using check::Argument;
using check::Arm;
using check::Binding;
using check::BindingId;
using check::Block;
using check::BlockId;
using check::Builtin;
using check::Call;
using check::CallId;
using check::CallKind;
using check::Conformance;
using check::DeclId;
using check::DeclKind;
using check::Effect;
using check::Expr;
using check::ExprId;
using check::ExprKind;
using check::Field;
using check::FieldId;
using check::Function;
using check::FunctionId;
using check::FunctionKind;
using check::Layer;
using check::Lifetime;
using check::Local;
using check::LocalId;
using check::LocalKind;
using check::Mode;
using check::Parameter;
using check::Program;
using check::Stmt;
using check::StmtId;
using check::StmtKind;
using check::Substitution;
using check::Type;
using check::TypeDecl;
using check::TypeId;
using check::TypeKind;

}  // namespace august::analysis
