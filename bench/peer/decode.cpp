// decode TRIPLE CPU FEATURES FILE: prints the best time, in nanoseconds, in which LLVM decodes a file of raw code.
#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/TargetSelect.h>

#include <algorithm>
#include <chrono>
#include <iostream>

namespace {

std::chrono::nanoseconds decode_all(const llvm::MCDisassembler &decoder, llvm::ArrayRef<uint8_t> rest) {
  const auto began = std::chrono::steady_clock::now();
  while (!rest.empty()) {
    llvm::MCInst inst;
    uint64_t length = 0;
    static_cast<void>(decoder.getInstruction(inst, length, rest, 0, llvm::nulls()));
    rest = rest.drop_front(std::clamp<uint64_t>(length, 1, rest.size()));
  }
  return std::chrono::steady_clock::now() - began;
}

} // namespace

int main(int count, char **arguments) {
  if (count != 5) {
    std::cerr << "usage: decode TRIPLE CPU FEATURES FILE\n";
    return 2;
  }
  llvm::InitializeAllTargetInfos();
  llvm::InitializeAllTargetMCs();
  llvm::InitializeAllDisassemblers();

  const llvm::Triple triple(arguments[1]);
  std::string problem = "cannot read the file";
  const llvm::Target *target = llvm::TargetRegistry::lookupTarget(triple, problem);
  const auto file = llvm::MemoryBuffer::getFile(arguments[4]);
  if (target == nullptr || !file) {
    std::cerr << problem << '\n';
    return 2;
  }
  const std::unique_ptr<llvm::MCRegisterInfo> registers(target->createMCRegInfo(triple));
  const std::unique_ptr<llvm::MCAsmInfo> syntax(target->createMCAsmInfo(*registers, triple, llvm::MCTargetOptions()));
  const std::unique_ptr<llvm::MCSubtargetInfo> subtarget(
      target->createMCSubtargetInfo(triple, arguments[2], arguments[3]));
  llvm::MCContext context(triple, syntax.get(), registers.get(), subtarget.get());
  const std::unique_ptr<llvm::MCDisassembler> decoder(target->createMCDisassembler(*subtarget, context));

  const auto code = llvm::arrayRefFromStringRef((*file)->getBuffer());
  auto best = std::chrono::nanoseconds::max();
  for (int round = 0; round < 15; ++round) {
    best = std::min(best, decode_all(*decoder, code));
  }
  std::cout << best.count() << '\n';
}
