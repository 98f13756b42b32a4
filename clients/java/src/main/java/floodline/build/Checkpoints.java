package floodline.build;

import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Makes a method call the SDK each time that it goes round a loop, or catches an exception. */
final class Checkpoints extends MethodVisitor {
  private final Set<Label> passed = new HashSet<>();
  private final Set<Label> handlers = new HashSet<>();
  private boolean atHandler;

  Checkpoints(MethodVisitor next) {
    super(ASM9, next);
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
    // A handler of no type is a `finally`, which throws the exception on.
    if (type != null) {
      handlers.add(handler);
    }
    super.visitTryCatchBlock(start, end, handler, type);
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    atHandler = handlers.contains(label);
    super.visitLabel(label);
  }

  /** A handler begins with its frame, and new code must come after that. */
  @Override
  public void visitFrame(int type, int locals, Object[] local, int depth, Object[] stack) {
    super.visitFrame(type, locals, local, depth, stack);
    if (atHandler) {
      atHandler = false;
      super.visitInsn(DUP);
      call("caught", "(Ljava/lang/Throwable;)V");
    }
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    beforeJump(target);
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... cases) {
    beforeJump(otherwise, cases);
    super.visitTableSwitchInsn(min, max, otherwise, cases);
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
    beforeJump(otherwise, cases);
    super.visitLookupSwitchInsn(otherwise, keys, cases);
  }

  private void beforeJump(Label target, Label... others) {
    boolean backwards = passed.contains(target);
    for (Label other : others) {
      backwards |= passed.contains(other);
    }
    if (backwards) {
      call("looped", "()V");
    }
  }

  private void call(String hook, String descriptor) {
    super.visitMethodInsn(INVOKESTATIC, Rewriter.HOOKS, hook, descriptor, false);
  }
}
